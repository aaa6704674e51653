import { constants } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { messageOf } from './errors.ts'
import { UsageError } from './usage-error.ts'

/** The longest string that Node can hold, which is 24 bytes short of 512 MiB. */
export const MAX_TEXT_BYTES: number = constants.MAX_STRING_LENGTH

/** Decodes as browsers do: a byte-order mark, which Notepad and PowerShell write, overrules `encoding`. */
export function readText(path: string, encoding = 'utf-8'): string {
  try {
    return legacyHookDecode(readFileSync(path), encoding)
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${messageOf(error)}`)
  }
}

/** A file that the user named, with Unix line ends. */
export function readTextFile(path: string, encoding?: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new UsageError(`${path} does not exist.`)
  if (!stats.isFile()) throw new UsageError(`${path} is not a file.`)
  if (stats.size > MAX_TEXT_BYTES) {
    const limit = Math.round(MAX_TEXT_BYTES / 2 ** 20)
    throw new UsageError(`${path} is larger than the limit of ${limit} MiB, the longest text that Node can hold.`)
  }
  return readText(path, encoding).replace(/\r\n?/g, '\n')
}

export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const problem = text.trim() ? `is cut short or is not JSON (${messageOf(error).split('\n')[0]})` : 'is empty'
    throw new UsageError(`${path} ${problem}.`)
  }
}

export const ENCODING_ADVICE =
  "Save the file as UTF-8, or name its encoding: --encoding windows-1252 for Excel's plain CSV."
