import { mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { messageOf } from '../support/errors.ts'
import { readTextFile } from '../support/text-file.ts'
import { UsageError } from '../support/usage-error.ts'

/** `--out` replaces only an empty file, or one that matches `replaceable`, and never an input. */
export function checkOutput(path: string, content: string, inputs: string[], replaceable?: RegExp): void {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats?.isFile() && stats.size > 0) {
    if (inputs.some((input) => realpathSync(input) === realpathSync(path)))
      throw new UsageError(`--out ${path} is also an input. Choose another file.`)
    const held = readTextFile(path)
    if (held === content) return
    if (!replaceable?.test(held)) {
      const what = /"schemaVersion"/.test(held) ? 'a stored run' : 'a file that this command did not write'
      throw new UsageError(`--out ${path} is ${what}. Choose another file, or remove it first.`)
    }
  }
}

/** Writes `--out` atomically. */
export function writeOutput(path: string, content: string, inputs: string[], replaceable?: RegExp): void {
  checkOutput(path, content, inputs, replaceable)
  const stats = statSync(path, { throwIfNoEntry: false })
  try {
    mkdirSync(dirname(path), { recursive: true })
    // A device or a pipe must be written to, and not replaced.
    if (stats && !stats.isFile()) writeFileSync(path, content)
    else writeFileAtomic.sync(path, content)
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`)
  }
}
