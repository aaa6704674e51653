// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are made of control characters
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))/g

const LONGEST_LINE = 4096

/** Without colour codes or byte order marks, and with LF line ends. */
export function plain(text: string): string {
  return text
    .replace(ESCAPES, '')
    .replaceAll('\uFEFF', '')
    .replace(/\r\r\n|\r\n?/g, '\n')
}

/** Runners write at the two ends of a line, so dropping the middle of a huge one bounds the work of every pattern. */
export function clip(line: string): string {
  return line.length > LONGEST_LINE ? line.slice(0, LONGEST_LINE / 2) + line.slice(-LONGEST_LINE / 2) : line
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length
}

/** Reads a list such as `1 failed, 2 passed` into a function that adds up the counts of the given labels. */
export function tally(list: string): (...labels: string[]) => number {
  const counts = [...list.matchAll(/(?<!\d)(\d+) ([a-z]+(?: [a-z]+)?)/g)]
  return (...labels) =>
    counts.reduce((sum, [, count, label = '']) => sum + (labels.includes(label) ? Number(count) : 0), 0)
}

/** `undefined` for a line that only looks like JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
