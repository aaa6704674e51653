/** The minutes that one sandbox gets for a file at its full size, set-up included. */
const FULL_MINUTES: Record<string, number> = {
  fio: 50,
  hardlink: 20,
  stream: 45,
  'iperf-loopback': 25,
  'iperf-wan': 30,
  'web-tooling': 75,
  git: 35,
  pgbench: 75,
  pybench: 25,
  sqlite: 30,
}

const SHORTENED_MINUTES = 15

/** The direct engine's quick runs are shortened, and nothing else is. */
export function workMsOf(file: string, { profile, engine }: { profile: string; engine: string }): number | undefined {
  const minutes = FULL_MINUTES[file]
  return minutes && 60_000 * (profile === 'quick' && engine === 'direct' ? SHORTENED_MINUTES : minutes)
}
