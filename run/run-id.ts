import { randomBytes } from 'node:crypto'

/** Sorts by time, and is a valid label on every provider. */
export function newRunId(): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')
  return `${stamp}-${randomBytes(3).toString('hex')}`
}
