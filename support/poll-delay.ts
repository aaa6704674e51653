/** Polls at a twentieth of the time waited so far, which bounds both the error of a timing and the request rate. */
export function pollDelay(elapsedMs: number): number {
  return Math.min(Math.max(elapsedMs / 20, 10), 1000)
}
