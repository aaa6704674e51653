import { createRequire } from 'node:module'
import { UsageError } from '../../support/usage-error.ts'

const TESTED_WITH = '5.1.2'

/** Everything in this folder rests on something that Vitest does not document, and stops the run if that has changed. */
export function expectOfVitest(holds: unknown, expected: string): asserts holds {
  if (holds) return
  const { version } = createRequire(import.meta.url)('vitest/package.json') as { version: string }
  throw new UsageError(
    `vitest-sandbox-bench cannot run on Vitest ${version}: it expects ${expected}. Upgrade vitest-sandbox-bench, or use Vitest ${TESTED_WITH}.`,
  )
}
