import { safeText } from './text.ts'

const ROOM = 2000
const LONGEST_LINE = 400
/** What follows an error often explains it. */
const CONTEXT = 2

/** What pnpm, Turborepo and compilers put before a line: a package and its script, or a file. */
const PREFIX = /^((\S{1,120} )?\S{1,120}:\s+){0,2}/.source
/** How tools start their errors. */
const STARTS =
  /[\s[]{0,40}((gyp ERR! stack )?(\w*error|fatal|panic|exception)\b[^\s:]{0,20}(:|\s+TS\d)|npm (error|ERR!)|ERR_\w+|E: |FAIL(ED)? |--- FAIL|not ok \d|[×✖✗])/
    .source
const ANNOUNCED = new RegExp(PREFIX + STARTS, 'i')
const MENTIONED =
  /\b(\w*errors?|fatal|fail(s|ed|ure)?|panicked|cannot|could not|unable to|not found|no such|denied|refused|killed|timed out)\b/i
/** A passing test or a warning may speak of an error. */
const HARMLESS = new RegExp(
  `${PREFIX}${/\s*([✓✔√]|ok\b|PASS\b|([\w-]+ )?\[?warn(ing)?\b|W: )|\b0 (errors|failed)\b/.source}`,
  'i',
)
const PROGRESS =
  /^\s*(Progress: resolved|(Downloading|Downloaded|Compiling|Collecting|Unpacking|Selecting|Setting up|Preparing to|go: downloading) |(remote: )?(Counting|Compressing|Receiving|Resolving|Updating) \w+: +\d|Get:\d|[+.=#-]+$)/

const weightOf = (line: string): number => {
  const start = line.slice(0, LONGEST_LINE)
  return HARMLESS.test(start) ? 0 : ANNOUNCED.test(start) ? 2 : Number(MENTIONED.test(start))
}

const shortened = (line: string): string =>
  line.length > LONGEST_LINE
    ? `${line.slice(0, LONGEST_LINE / 2)} ... ${line.slice(-LONGEST_LINE / 2)}`.toWellFormed()
    : line

/** Without progress, and with one line for each run of lines that differ only in their numbers. */
function worthReading(lines: string[]): string[] {
  const shape = (line = ''): string => line.slice(0, LONGEST_LINE).replace(/\d+/g, '0')
  const kept = lines.filter(
    (line, index) => weightOf(line) > 0 || !(PROGRESS.test(line) || shape(line) === shape(lines[index + 1])),
  )
  return kept.length > 0 ? kept : lines.slice(-1)
}

/** The lines of a log that hold its error, and its last ones, in their order and made safe. A short log stays whole. */
export function errorLines(log: string, room = ROOM): string {
  const all = safeText(log.replaceAll('\r', '\n'))
    .split('\n')
    .filter((line) => line.trim())
  if (log.length <= room && all.length <= 10) return all.join('\n')
  const lines = worthReading(all)
  const weights = lines.map(weightOf)
  const errors = [2, 1].flatMap((weight) => [...lines.keys()].filter((index) => weights[index] === weight).slice(0, 20))
  const withContext = errors.flatMap((index) => Array.from({ length: CONTEXT + 1 }, (_, after) => index + after))
  const last = [...lines.keys()].slice(-30).reverse()

  const chosen = new Map<number, string>()
  let left = room
  for (const index of [...withContext.slice(0, CONTEXT + 1), ...last.slice(0, 3), ...withContext, ...last]) {
    const line = shortened(lines[index] ?? '')
    if (!line || chosen.has(index)) continue
    left -= line.length + 5
    if (left < 0) break
    chosen.set(index, line)
  }
  return [...chosen]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, line]) => (index > 0 && !chosen.has(index - 1) ? ['...', line] : [line]))
    .join('\n')
}

/** The one line of such an excerpt that most looks like the cause. */
export function likeliestCause(lines: string[]): string | undefined {
  return lines.find((line) => weightOf(line) === 2) ?? lines.find((line) => weightOf(line) === 1) ?? lines.at(-1)
}
