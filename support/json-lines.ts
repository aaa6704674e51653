import { appendFileSync, readFileSync } from 'node:fs'

/** Each value goes in one write, after a newline of its own, so a write that a full disk cut short spoils no other. */
export function appendLine(path: string, ...values: unknown[]): void {
  appendFileSync(path, values.map((value) => `\n${JSON.stringify(value)}`).join(''), { mode: 0o600 })
}

/** The values that were written whole. */
export function readLines<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        return [JSON.parse(line) as T]
      } catch {
        return []
      }
    })
}
