import * as manifests from './index.ts'
import type { Suite } from './manifest.ts'

export type SuiteName = (typeof manifests)[keyof typeof manifests]['name']

export const SUITES: Suite<SuiteName>[] = Object.values(manifests).sort((a, b) => a.order - b.order)

/** The suite that reserves this metric's prefix. */
export function suiteOfMetric(id: string): Suite | undefined {
  return SUITES.find(({ name }) => id.startsWith(`${name}.`))
}
