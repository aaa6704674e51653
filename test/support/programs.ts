import { spawnSync } from 'node:child_process'

/**
 * For `test.skipIf(lacks(...))`. CI sets SANDBOX_BENCH_TEST_NO_SKIPS, so there a missing
 * prerequisite fails the file instead. Other people's data is no prerequisite, since a clone cannot install it.
 */
export function lacks(what, present) {
  if (!present && process.env.SANDBOX_BENCH_TEST_NO_SKIPS) throw new Error(`This test needs ${what}.`)
  return !present
}

export const succeeds = (line) => spawnSync('sh', ['-c', line], { stdio: 'ignore' }).status === 0

export const lacksProgram = (name) => lacks(name, succeeds(`command -v ${name}`))

export const lacksNamespaces = () => lacks('user namespaces', succeeds('unshare -Urmpfn true'))
