import type { CliOptions, Vitest } from 'vitest/node'
import { expectOfVitest } from './expectation.ts'

/** What `vitest bench` adds to the options, for a program that starts Vitest itself. */
export const AS_BENCH_COMMAND: CliOptions & { benchmarkOnly: boolean } = { benchmarkOnly: true }

/** Whether Vitest was started as `vitest bench`. */
export function isBenchCommand(config: object): boolean {
  return 'benchmarkOnly' in config && Boolean(config.benchmarkOnly)
}

/** Otherwise a Vitest that marks the command in another way would pass with no provider run. */
export function expectNoBenchCommand({ projects }: Vitest, args = process.argv.slice(2)): void {
  const typed = args.some((word) => word === 'bench' || word === 'benchmark') && !args.includes('run')
  expectOfVitest(
    !(typed && projects.every(({ config }) => config.benchmark?.enabled !== false)),
    '`vitest bench` to set `benchmarkOnly`',
  )
}
