import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import pLimit from 'p-limit'
import pRetry from 'p-retry'
import { type Dispatcher, EnvHttpProxyAgent } from 'undici'
import writeFileAtomic from 'write-file-atomic'
import { $, type ProcessOutput, which } from 'zx/core'
import type { Mirrors } from '../../../config/network.ts'
import { errorLines } from '../../../support/error-lines.ts'
import { messageOf } from '../../../support/errors.ts'
import { type Download, isPinned, type PackedFile, type PinnedFile } from './contract.ts'
import { fetchPinned } from './fetch-pinned.ts'
import { faultIn, sha256Of } from './folder.ts'

const FILES_AT_ONCE = 8
const SILENCE_MS = 60_000

export type Filled = { name: string } & ({ state: 'kept' | 'added' } | { state: 'failed'; reason: string })

/** A file with the wrong checksum may still be somebody's only copy. */
async function setAside(path: string): Promise<void> {
  if (existsSync(path)) await rename(path, `${path}.${(await sha256Of(path)).slice(0, 12)}.bad`)
}

async function addPinned(file: PinnedFile, path: string, dispatcher: Dispatcher): Promise<void> {
  const data = await fetchPinned(file, dispatcher).catch((error: unknown) => {
    throw new Error(`${file.url}: ${messageOf(error)}`)
  })
  await setAside(path)
  await writeFileAtomic(path, data)
}

async function addPacked({ tools, pack }: PackedFile, path: string, folder: string, mirrors: Mirrors): Promise<void> {
  const lacking = tools.filter((tool) => !which.sync(tool, { nothrow: true }))
  if (lacking.length > 0) throw new Error(`packing it needs ${lacking.join(' and ')} on this machine`)
  const part = `${path}.${process.pid}.part`
  const attempt = async (): Promise<void> => {
    const cwd = await mkdtemp(join(tmpdir(), 'sandbox-bench-download-'))
    await pack(part, { $: $({ cwd, quiet: true }), folder, mirrors })
      .catch((error: ProcessOutput) => {
        throw new Error(errorLines(error.stderr || error.message))
      })
      .finally(() => rm(cwd, { recursive: true, force: true }))
  }
  try {
    await pRetry(attempt, { retries: 2 })
    await setAside(path)
    await writeFileAtomic(`${path}.sha256`, `${await sha256Of(part)}  ${basename(path)}\n`)
    await rename(part, path)
  } finally {
    await rm(part, { force: true })
  }
}

/** Adds to a mirror's folder what it lacks of each suite's files, and goes on past a failure. */
export async function fill(
  folder: string,
  suites: Download[][],
  mirrors: Mirrors,
  report: (result: Filled) => void,
): Promise<Filled[]> {
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS })
  const results = new Map<Download, Filled>()
  async function obtain(file: Download): Promise<'kept' | 'added'> {
    if (!(await faultIn(folder, file))) return 'kept'
    const path = join(folder, file.name)
    await mkdir(dirname(path), { recursive: true })
    if (isPinned(file)) await addPinned(file, path, dispatcher)
    else if (suites.find((files) => files.includes(file))?.some((each) => results.get(each)?.state === 'failed'))
      throw new Error("it is packed once the suite's other files are there")
    else await addPacked(file, path, folder, mirrors)
    return 'added'
  }
  async function settle(file: Download): Promise<void> {
    const { name } = file
    const result = await obtain(file).then(
      (state): Filled => ({ name, state }),
      (error: unknown): Filled => ({ name, state: 'failed', reason: messageOf(error) }),
    )
    results.set(file, result)
    report(result)
  }

  const files = [...new Set(suites.flat())]
  await pLimit(FILES_AT_ONCE).map(files.filter(isPinned), settle)
  for (const file of files) if (!isPinned(file)) await settle(file)
  await dispatcher.close()
  return [...results.values()]
}
