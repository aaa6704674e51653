import { ProviderError } from '../errors.ts'
import { MAKE_PARENT, operand } from '../kit/shell-arguments.ts'
import type { Engine } from './engine.ts'
import { type Launch, runProcess } from './process.ts'

/**
 * Counts its input, because not every transport can close one direction to mark the end.
 * It reads on after a failure, or the engine would drop the connection and the reason with it.
 */
const RECEIVE = `head -c "$2" | { ${MAKE_PARENT} && cat > "$1" || { cat > /dev/null; false; }; } &&
[ "$(wc -c < "$1")" -eq "$2" ]`

/** Bytes go through an exec's streams. The archive API works behind gVisor's back, and misses its files. */
async function transfer(engine: Engine, id: string, launch: Launch, signal: AbortSignal): Promise<void> {
  let complaint = ''
  const code = await runProcess(engine, id, { ...launch, stderr: (chunk) => (complaint += chunk) }, signal)
  if (code !== 0) throw new ProviderError('other', complaint.trim() || `the transfer ended with code ${code}`)
}

export function writeFile(
  engine: Engine,
  id: string,
  path: string,
  data: Uint8Array,
  signal: AbortSignal,
): Promise<void> {
  const settings = { Cmd: ['sh', '-c', RECEIVE, 'sh', operand(path), String(data.length)] }
  return transfer(engine, id, { settings, stdin: data.length > 0 ? data : undefined }, signal)
}

export async function readFile(engine: Engine, id: string, path: string, signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  await transfer(
    engine,
    id,
    { settings: { Cmd: ['cat', operand(path)] }, stdout: (chunk) => chunks.push(chunk) },
    signal,
  )
  return Buffer.concat(chunks)
}
