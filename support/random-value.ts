import { randomBytes } from 'node:crypto'

/** A fresh random value that is also a valid identifier, file name and label. */
export function randomValue(): string {
  return `x${randomBytes(10).toString('hex')}`
}
