import { Writable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { redact } from './redaction.ts'
import { safeText } from './text.ts'

/** A line that grows past this is written in pieces. */
const LONGEST_LINE = 64 * 1024

const guarded = new WeakSet<object>()

/** Redacts all that this process prints from now on, whoever prints it. Codes stay, since Vitest draws with them. */
export function redactTerminal(): void {
  for (const stream of [process.stdout, process.stderr].filter((each) => !guarded.has(each))) {
    guarded.add(stream)
    const write = stream.write.bind(stream) as (...args: unknown[]) => boolean
    stream.write = (chunk: unknown, ...rest: unknown[]): boolean =>
      write(typeof chunk === 'string' ? redact(chunk) : chunk, ...rest)
  }
}

/** Passes another process's output on as safe text, in whole lines, so that no key is split between two writes. */
export function safeLines(target: NodeJS.WritableStream): Writable {
  const decoder = new StringDecoder()
  let pending = ''
  const pass = (length: number): void => {
    if (length > 0) target.write(safeText(pending.slice(0, length)))
    pending = pending.slice(length)
  }
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      pending += decoder.write(chunk)
      pass(pending.length > LONGEST_LINE ? pending.length : pending.lastIndexOf('\n') + 1)
      done()
    },
    final(done): void {
      pass(pending.length)
      done()
    },
  })
}

/** Prints a command's result. */
export function print(text: string): void {
  console.log(safeText(text))
}

export function printError(text: string): void {
  console.error(safeText(text))
}
