/** The seed of a test that draws at random. It is printed, and SANDBOX_BENCH_TEST_SEED gives another. */
export function seedOf(name) {
  const seed = Number(process.env.SANDBOX_BENCH_TEST_SEED || 1)
  if (!Number.isInteger(seed)) throw new Error('SANDBOX_BENCH_TEST_SEED must be a whole number.')
  process.stdout.write(`${name}: SANDBOX_BENCH_TEST_SEED=${seed}\n`)
  return seed
}
