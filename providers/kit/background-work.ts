/** Work that no caller waits for, such as a kill after a cancellation, and that a connection finishes before it closes. */
export class BackgroundWork {
  readonly #pending = new Set<Promise<unknown>>()

  /** Resolves when the work ends, whether or not it failed. */
  async add(work: Promise<unknown>): Promise<void> {
    const ended = work.catch(() => undefined)
    this.#pending.add(ended)
    await ended
    this.#pending.delete(ended)
  }

  async settle(): Promise<void> {
    await Promise.all(this.#pending)
  }
}
