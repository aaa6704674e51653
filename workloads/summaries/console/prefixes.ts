export interface Task {
  name: string
  stdout: string[]
  stderr: string[]
  /** Where its lines are among those that it was split from. */
  positions: number[]
}

/** The group names the task. A timestamp has none, as it differs on every line. */
const PREFIXES = [
  /^\[?(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?(?: |$)/,
  // Turborepo's `web:test: `, pnpm's `packages/web test: `, and Nx's and Lerna's `web: `.
  /^([\w@./][\w@./#-]{0,200}(?:[: ][A-Za-z][\w:.#-]{0,100})?):(?: |$)/,
  // concurrently's `[0] ` and Yarn's `[web]: `, but not pytest-xdist's `[gw0] `.
  /^\[(?!gw\d)([^\]]{1,100})\]:?(?: |$)/,
  // Docker Compose's `web-1  | `.
  /^([\w.-]{1,100}) {1,60}\|(?: |$)/,
  // BuildKit's `#8 0.512 `.
  /^(#\d{1,4}) \d{1,6}\.\d{1,3}(?: |$)/,
]

const MOST_LONE_LINES = 1000

/** Parallel tasks interleave their lines, so each has to be read apart. */
export function splitByPrefix(stdout: string[], stderr: string[]): Task[] {
  const tasks = new Map<string, Task>()
  let position = -1
  for (const [stream, lines] of [
    ['stdout', stdout],
    ['stderr', stderr],
  ] as const) {
    for (const line of lines) {
      position++
      let match: RegExpExecArray | null = null
      for (const pattern of PREFIXES) match ??= pattern.exec(line)
      if (!match) continue
      const [prefix, name = ''] = match
      const task = tasks.get(name) ?? { name, stdout: [], stderr: [], positions: [] }
      const text = line.slice(prefix.length)
      tasks.set(name, task)
      task[stream].push(text)
      task.positions.push(position)
    }
  }
  // A task prints many lines, whereas a log may start every line with another word and a colon.
  return [...tasks.values()].filter(({ positions }) => positions.length > 1 || tasks.size <= MOST_LONE_LINES)
}
