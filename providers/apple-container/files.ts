import { unexpectedReply } from '../kit/replies.ts'
import { MAKE_PARENT, operand } from '../kit/shell-arguments.ts'
import { type Bytes, type Cli, failureOf } from './cli.ts'

// Each ends its stderr with the file's size, since the CLI's relay of a stream is reported to have lost bytes.
const RECEIVE = `${MAKE_PARENT} && cat > "$1" && wc -c < "$1" >&2`
const SEND = 'size=$(wc -c < "$1") && head -c $size "$1" && echo $size >&2'

/** Bytes go through an exec's streams. `container cp` is reported to hang the service if its source is missing. */
async function transfer(
  cli: Cli,
  id: string,
  path: string,
  bytes: Bytes,
  moved: () => number,
  signal: AbortSignal,
): Promise<void> {
  const [flags, script] = bytes.input ? [['--interactive'], RECEIVE] : [[], SEND]
  const ran = await cli.run(['exec', ...flags, id, '/bin/sh', '-c', script, 'sh', operand(path)], signal, bytes)
  if (ran.exitCode !== 0) throw failureOf('exec', ran)
  if (Number(/(\d+)\s*$/.exec(ran.stderr)?.[1]) !== moved())
    throw unexpectedReply('container exec', `it should give the size of ${path} as ${moved()}`, ran.stderr)
}

export function writeFile(cli: Cli, id: string, path: string, input: Uint8Array, signal: AbortSignal): Promise<void> {
  return transfer(cli, id, path, { input }, () => input.length, signal)
}

export async function readFile(cli: Cli, id: string, path: string, signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  const moved = (): number => chunks.reduce((sum, { length }) => sum + length, 0)
  await transfer(cli, id, path, { output: (chunk) => chunks.push(chunk) }, moved, signal)
  return Buffer.concat(chunks)
}
