import type { TestCase } from 'vitest/node'
import { withoutSuffix } from '../config/project-filter.ts'

const EVERY_MS = 10_000

interface Running {
  timer: NodeJS.Timeout
  progress?: string
}

/** Prints a line for each test that runs long, in a terminal and in a CI log alike. */
export class ProgressLines {
  readonly #running = new Map<string, Running>()
  readonly #print: (line: string) => void

  constructor(print: (line: string) => void) {
    this.#print = print
  }

  started(test: TestCase, fullName: string = test.fullName, where?: string): void {
    const start = performance.now()
    let next = EVERY_MS
    const timer = setInterval(() => {
      const elapsed = performance.now() - start
      if (elapsed + EVERY_MS / 2 < next) return
      // Every ten seconds at first, and once a minute for work that runs long.
      next += Math.min(Math.max(elapsed / 4, EVERY_MS), 60_000)
      const facts = [`${Math.round(elapsed / 1000)} s`, where, this.#running.get(test.id)?.progress]
      this.#print(` … ${withoutSuffix(test.project.name)} > ${fullName}: ${facts.filter(Boolean).join(', ')}`)
    }, EVERY_MS).unref()
    this.#running.set(test.id, { timer })
  }

  progressed(test: TestCase, { text, sibling }: { text: string; sibling?: string }): void {
    const running = this.#running.get(test.id)
    if (!running) return
    if (sibling === undefined) running.progress = text
    else {
      this.ended(test.id)
      this.started(test, test.fullName.slice(0, -test.name.length) + sibling, text)
    }
  }

  ended(id: string): void {
    clearInterval(this.#running.get(id)?.timer)
    this.#running.delete(id)
  }

  stop(): void {
    for (const id of this.#running.keys()) this.ended(id)
  }
}
