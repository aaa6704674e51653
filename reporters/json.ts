import { randomUUID } from 'node:crypto'
import type { RunDocument } from '../analysis/run-document.ts'

/** Indented, with each list of samples on one line. Those are set aside first, as indenting would double their size. */
export function toJson(run: RunDocument): string {
  const place = randomUUID()
  const lists: string[] = []
  const setAside = (name: string, value: unknown): unknown => {
    if (name !== 'samples' || !Array.isArray(value)) return value
    lists.push(JSON.stringify(value))
    return place
  }
  let next = 0
  return `${JSON.stringify(run, setAside, 2).replaceAll(`"${place}"`, () => lists[next++] as string)}\n`
}
