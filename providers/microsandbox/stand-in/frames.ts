import { decode, encode } from 'cborg'
import { z } from 'zod'

/** A message of the guest agent's protocol. `id` ties it to one command. */
export interface Message {
  id: number
  type: string
  payload: unknown
}

const VERSION = 7
const TERMINAL = 1
/** A frame is a length, an id, a byte of flags and a CBOR envelope. The length does not count itself. */
const [ID_AT, FLAGS_AT, BODY_AT] = [4, 8, 9]

const envelopeSchema = z.object({ v: z.int(), t: z.string(), p: z.instanceof(Uint8Array) })

export function frameOf({ id, type, payload }: Message): Buffer {
  const frame = Buffer.concat([Buffer.alloc(BODY_AT), encode({ v: VERSION, t: type, p: encode(payload) })])
  frame.writeUInt32BE(frame.length - ID_AT)
  frame.writeUInt32BE(id, ID_AT)
  frame.writeUInt8(['core.exec.exited', 'core.fs.response'].includes(type) ? TERMINAL : 0, FLAGS_AT)
  return frame
}

/** What the relay says first: the range of ids that the client may use, and that the agent is ready. */
export function greeting(): Buffer {
  const range = Buffer.alloc(8)
  range.writeUInt32BE(1)
  range.writeUInt32BE(2 ** 25, 4)
  const payload = { boot_time_ns: 0, init_time_ns: 0, ready_time_ns: 0 }
  return Buffer.concat([range, frameOf({ id: 0, type: 'core.ready', payload })])
}

/** The WebSocket carries a stream of bytes, so a frame may span its messages. */
export class FrameReader {
  #pending = Buffer.alloc(0);

  *read(chunk: Uint8Array): Generator<Message> {
    this.#pending = Buffer.concat([this.#pending, chunk])
    while (this.#pending.length >= BODY_AT) {
      const end = ID_AT + this.#pending.readUInt32BE()
      if (this.#pending.length < end) return
      const frame = this.#pending.subarray(0, end)
      this.#pending = this.#pending.subarray(end)
      const { t, p } = envelopeSchema.parse(decode(frame.subarray(BODY_AT)))
      yield { id: frame.readUInt32BE(ID_AT), type: t, payload: decode(p) }
    }
  }
}
