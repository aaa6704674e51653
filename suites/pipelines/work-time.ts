/** The time that one sandbox gets for a built-in pipeline, set-up included. */
export function workMsOf(pipeline: string): number {
  return 60_000 * (pipeline === 'bundled' ? 15 : 90)
}
