import { createReadStream } from 'node:fs'
import { isAbsolute, join, posix } from 'node:path'
import { relay, whyRelayed } from '../../../fixtures/downloads/relay.ts'
import type { Sandbox } from '../../../fixtures/sandbox/sandbox.ts'
import { describeWithLog } from '../../../fixtures/sandbox/shell.ts'
import { sleep } from '../../../support/clock.ts'
import { sh } from '../../../support/quoting.ts'
import { type Download, isPinned } from './contract.ts'
import { faultIn } from './folder.ts'

/** One write has five minutes, and is held in memory. */
const PART_BYTES = 32 * 2 ** 20
const DOWNLOAD_MS = 15 * 60_000
const TRIES = 3
const NOT_FOUND = /(error:?|HTTP\S*) 404\b/i

export interface Delivery {
  /** The bench file that needs them. */
  suite: string
  files: Download[]
  /** The sandbox's folder, in which each file keeps its name. */
  into: string
}

const fillCommand = (folder: string, suite: string): string => `\`${sh`sandbox-bench download ${folder} ${suite}`}\``

async function upload(sandbox: Sandbox, source: string, path: string): Promise<void> {
  let parts = 0
  for await (const part of createReadStream(source, { highWaterMark: PART_BYTES })) {
    await sandbox.writeFile(parts === 0 ? path : `${path}.part`, part)
    if (parts++ > 0) await sandbox.$`cat ${path}.part >> ${path} && rm ${path}.part`
  }
}

async function fromFolder(sandbox: Sandbox, folder: string, { suite, files, into }: Delivery): Promise<void> {
  const faults = (await Promise.all(files.map((file) => faultIn(folder, file)))).filter(Boolean)
  if (faults.length > 0) {
    throw new Error(
      `In the phoronix mirror ${folder}, ${faults.join('; ')}. Run ${fillCommand(folder, suite)} on a machine that has the network.`,
    )
  }
  for (const { name } of files) await upload(sandbox, join(folder, name), `${into}/${name}`)
}

/** Both programs take the sandbox's proxy and authorities. A file gets its name only if its checksum is right. */
function downloadCommand(file: Download, url: string, path: string): string {
  const expected = isPinned(file) ? sh`echo ${file.sha256}` : sh`get ${url}.sha256 - | head -c 64`
  return `set -e
get() {
  if command -v curl >/dev/null; then curl -fsSL --connect-timeout 20 --speed-limit 1 --speed-time 60 -o "$2" "$1"
  else wget -T 60 -O "$2" "$1"; fi
}
${sh`path=${path}; mkdir -p ${posix.dirname(path)}; get ${url} "$path.part"`}
expected=$(${expected}); found=$(sha256sum < "$path.part" | head -c 64)
[ "$found" = "$expected" ] || { echo "error: it has the SHA-256 $found, and not \${expected:-a known one}" >&2; exit 1; }
mv "$path.part" "$path"`
}

async function download(sandbox: Sandbox, file: Download, url: string, path: string, advice: string): Promise<void> {
  const command = downloadCommand(file, url, path)
  for (let tries = 1; ; tries++) {
    const result = await sandbox.detached(command, { timeoutMs: DOWNLOAD_MS })
    if (result.exitCode === 0) return
    if (tries === TRIES || result.timedOut || NOT_FOUND.test(result.stderr)) {
      const log = describeWithLog(`downloading ${posix.basename(path)}`, result)
      throw new Error(`Could not download ${url}. ${advice} The download ${log}`)
    }
    await sleep(tries * 1000)
  }
}

/** Puts checked files in the sandbox, from the `phoronix` mirror or else from their own hosts. Packed files exist only in a mirror. */
export async function deliver(sandbox: Sandbox, delivery: Delivery): Promise<void> {
  const { suite, files, into } = delivery
  if (files.length === 0) return
  const mirror = await sandbox.mirror('phoronix')
  if (mirror && isAbsolute(mirror)) return fromFolder(sandbox, mirror, delivery)

  if ((await sandbox.exec('command -v curl || command -v wget')).exitCode !== 0) await sandbox.ensure(['curl'])
  const fill = fillCommand('FOLDER', suite)
  for (const file of files) {
    const path = `${into}/${file.name}`
    if (mirror) await download(sandbox, file, `${mirror}/${file.name}`, path, `${fill} fills the mirror's folder.`)
    else if (isPinned(file)) {
      const blocked = await whyRelayed(file.url)
      if (blocked) await relay(sandbox, [{ ...file, path }], blocked)
      else await download(sandbox, file, file.url, path, `${fill} fills a folder for \`mirrors.phoronix\`.`)
    }
  }
}
