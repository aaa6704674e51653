import { sh } from '../../support/quoting.ts'
import { head } from '../../support/text.ts'
import type { ExecOutput } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { OUTPUT_LIMIT_BYTES } from './output.ts'

const HALF = OUTPUT_LIMIT_BYTES / 2
const BLOCK = 65_536
const OMISSION = `\n[... bytes omitted: output is capped at ${OUTPUT_LIMIT_BYTES / 2 ** 20} MiB ...]\n`

/**
 * Some vendors buffer a command's output and return it as one string. This caps each stream in the guest and
 * returns both as base64 between bracketed marks, with no file, so that it works on a full disk.
 * One byte over the limit shows that some were dropped. `dd` takes the head because busybox's `head` reads
 * too far. All but the command ignores TERM, so that its output survives a timeout.
 */
const WRAPPER = `trap '' HUP INT TERM
[ -w . ] || cd "$HOME" || cd /tmp
exec 3>&1 2>/dev/null
lacks() { echo "[lacks $1]" >&3; }
cap() {
  { dd bs=${BLOCK} count=${HALF / BLOCK} iflag=fullblock || lacks dd; tail -c ${HALF + 1} || lacks tail; } |
    base64 || lacks base64
}
echo '[stdout]'
printf '[stderr]%s[end]' "$({
  { (trap - HUP INT TERM; exec sh -c -- "$1" 2>&4 3>&- 4>&-); echo "[exit $?]" >&3; } | cap >&3 4>&-
} 4>&1 | cap)"`

/** Only a process group can be ended whole, and not every vendor gives a command one of its own. */
const LEAD = `set --; kill -0 "-$$" 2>/dev/null || set -- $(command -v setsid); exec "$@"`

/**
 * The line for the vendor's shell. The wrapper leads a process group, and `tag` is in its arguments.
 * With `killAfterMs`, the guest's own `timeout` leads the group, and kills it after that long.
 */
export function frame(command: string, tag: string, killAfterMs?: number): string {
  const limit = killAfterMs === undefined ? [] : ['timeout', '-s', 'KILL', (killAfterMs / 1000).toFixed(3)]
  return `${LEAD} ${sh`${[...limit, 'sh', '-c', WRAPPER, tag, command]}`} </dev/null`
}

/** A line that ends the tagged command's process group, and prints `ended` if there was one. */
export function killCommand(tag: string, { attempts }: { attempts: number }): string {
  const script = `for attempt in ${'. '.repeat(attempts)}; do
  for file in $(grep -ls "$1" /proc/[0-9]*/cmdline); do
    pid=\${file#/proc/}; pid=\${pid%/cmdline}
    if kill -TERM "-$pid"; then echo ended; sleep 0.2; kill -KILL "-$pid"; exit; fi
  done
  sleep 0.2
done 2>/dev/null`
  // The brackets keep the search from finding itself.
  return sh`exec sh -c ${script} sh ${`[${tag[0]}]${tag.slice(1)}`} </dev/null`
}

function decode(base64: string): { text: string; truncated: boolean } {
  const bytes = Buffer.from(base64, 'base64')
  if (bytes.length <= OUTPUT_LIMIT_BYTES) return { text: bytes.toString(), truncated: false }
  return { text: `${bytes.subarray(0, HALF)}${OMISSION}${bytes.subarray(-HALF)}`, truncated: true }
}

/** The exit code is `null` unless the wrapper lived to report all of the result. */
export function unframe(reply: string): ExecOutput {
  const start = reply.indexOf('[stdout]')
  if (start < 0) throw new ProviderError('other', `the command did not start: ${JSON.stringify(head(reply, 300))}`)
  const lacking = /\[lacks (\w+)\]/.exec(reply)?.[1]
  if (lacking) throw new ProviderError('other', `the image has no working \`${lacking}\`, which exec needs`)
  const code = reply.includes('[end]') ? /\[exit (\d+)\]/.exec(reply)?.[1] : undefined
  const [out = '', err = ''] = reply
    .slice(start)
    .split('[stderr]')
    .map((part) => part.replace(/\[[^\]]*\]/g, ''))
  const [stdout, stderr] = [decode(out), decode(err)]
  return {
    exitCode: code === undefined ? null : Number(code),
    stdout: stdout.text,
    stderr: stderr.text,
    ...((stdout.truncated || stderr.truncated) && { truncated: true }),
  }
}
