import { now } from '../../support/clock.ts'

/** Follows which task each sandbox of a fleet is on, since one test does the work of them all. */
export class TaskClock {
  readonly #order: string[]
  readonly #onChange: (task: string, sandbox: number) => void
  readonly #startedAt = now()
  readonly #current = new Map<number, { task: string; since: number }>()
  readonly #spent = new Map<string, number>()
  #shown: string | undefined
  #elapsed = 0

  /** `onChange` is told the earliest task that any sandbox is on. */
  constructor(order: string[], onChange: (task: string, sandbox: number) => void) {
    this.#order = order
    this.#onChange = onChange
  }

  /** Ends the sandbox's last task, and starts the next if there is one. */
  enter(sandbox: number, task?: string): void {
    const last = this.#current.get(sandbox)
    if (last) this.#spent.set(last.task, (this.#spent.get(last.task) ?? 0) + now() - last.since)
    if (task) this.#current.set(sandbox, { task, since: now() })
    else this.#current.delete(sandbox)
    this.#elapsed = now() - this.#startedAt

    const place = ({ task }: { task: string }): number => this.#order.indexOf(task)
    const [behind] = [...this.#current].sort(([, a], [, b]) => place(a) - place(b))
    if (behind && behind[1].task !== this.#shown) this.#onChange(behind[1].task, behind[0])
    this.#shown = behind?.[1].task
  }

  /** The task's share of the fleet's time. Absent if no sandbox started. */
  durationOf(task: string): number | undefined {
    const total = [...this.#spent.values()].reduce((sum, ms) => sum + ms, 0)
    return total > 0 ? (this.#elapsed * (this.#spent.get(task) ?? 0)) / total : undefined
  }
}
