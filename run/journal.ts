import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { TestRecord } from '../analysis/evidence.ts'
import type { RunRecord } from '../cleanup/runs.ts'
import { appendLine, readLines } from '../support/json-lines.ts'
import { makeSafe } from '../support/text.ts'
import type { RunHeader } from './assemble.ts'

interface Start {
  header: RunHeader
  runner: RunRecord
}

/** A later line replaces an earlier one with the same key, and a line with no record removes it. */
type Line = { start: Start } | { key: string; record?: TestRecord; elapsedMs: number }

const journalIn = (folder: string): string => join(folder, 'journal.jsonl')

/** The results of a run so far, on disk. A test is there as missing from when it is known until it ends. */
export class Journal {
  readonly #path: string
  readonly #startedAt = performance.now()

  constructor(folder: string, start: Start) {
    this.#path = journalIn(folder)
    const header = structuredClone(start.header)
    makeSafe(header.providers)
    makeSafe([header.selection, header.runner])
    appendLine(this.#path, { start: { ...start, header } })
  }

  get elapsedMs(): number {
    return performance.now() - this.#startedAt
  }

  /** Never throws: the run can still end well, and its reports do not come from here. */
  set(key: string, record: TestRecord | undefined): void {
    try {
      appendLine(this.#path, { key, record, elapsedMs: this.elapsedMs })
    } catch {}
  }
}

export function closeJournal(folder: string): void {
  rmSync(journalIn(folder), { force: true })
}

export function readJournal(folder: string): { start: Start; tests: TestRecord[]; durationMs: number } | undefined {
  if (!existsSync(journalIn(folder))) return undefined
  const [first, ...rest] = readLines<Line>(journalIn(folder))
  if (!first || !('start' in first)) return undefined
  const results = rest.filter((line) => 'key' in line)
  const tests = [...new Map(results.map(({ key, record }) => [key, record])).values()].filter((each) => !!each)
  return { start: first.start, tests, durationMs: results.at(-1)?.elapsedMs ?? 0 }
}
