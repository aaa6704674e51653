import type { ExecOutput } from '../contract.ts'
import { CappedOutput, streamsOf } from '../kit/output.ts'

/** Takes a command's output out of its NDJSON stream, ahead of the SDK, which would keep all of it in a string. */
export class OutputCollector {
  /** The latest line that went on to the SDK, to show if the SDK cannot read it. */
  lastRecord: string | undefined
  #streams = { stdout: new CappedOutput(), stderr: new CappedOutput() }

  /** Yields the records that are not output. A second stream replays the output from its start, so it replaces it. */
  async *filter(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    this.#streams = { stdout: new CappedOutput(), stderr: new CappedOutput() }
    const decoder = new TextDecoder()
    let partial = ''
    for await (const chunk of body) {
      const lines = decoder.decode(chunk, { stream: true }).split('\n')
      lines[0] = partial + lines[0]
      partial = lines.pop() ?? ''
      for (const line of lines) if (!this.#take(line)) yield this.#passOn(`${line}\n`)
    }
    if (partial && !this.#take(partial)) yield this.#passOn(partial)
  }

  output(): Omit<ExecOutput, 'exitCode'> {
    return streamsOf(this.#streams.stdout, this.#streams.stderr)
  }

  #passOn(record: string): Buffer {
    this.lastRecord = record
    return Buffer.from(record)
  }

  #take(line: string): boolean {
    try {
      const { stream, data } = JSON.parse(line) as { stream?: unknown; data?: unknown }
      if ((stream !== 'stdout' && stream !== 'stderr') || typeof data !== 'string') return false
      this.#streams[stream].push(data)
      return true
    } catch {
      // The SDK tells a cut record from a malformed one.
      return false
    }
  }
}
