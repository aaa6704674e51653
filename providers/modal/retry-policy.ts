/** A type's name in a `google.protobuf.Any`, and then the start of a five-byte value whose first field is a float. */
const BEFORE_SECONDS = Buffer.from('/modal.client.RPCRetryPolicy\x12\x05\x0d', 'latin1')

export const DETAILS_TRAILER = 'grpc-status-details-bin'

/** The wait that a refusal's trailer asks for. The SDK exports no codec, and reads it only to wait by itself. */
export function retryAfterIn(details: Uint8Array | undefined): number | undefined {
  const bytes = Buffer.from(details ?? [])
  const found = bytes.indexOf(BEFORE_SECONDS)
  const at = found + BEFORE_SECONDS.length
  return found >= 0 && at + 4 <= bytes.length ? Math.ceil(bytes.readFloatLE(at) * 1000) : undefined
}
