import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Shell } from 'zx/core'
import type { Sandbox } from '../fixtures/sandbox.ts'
import { settings } from '../fixtures/settings.ts'
import type { Capability } from '../providers/contract.ts'

/** Where something is installed or cloned from. Figures from different sources are not comparable. */
export interface Source {
  kind: 'internet' | 'mirror' | 'folder'
  /** What a sandbox needs in order to use it. */
  capabilities: Capability[]
}

export function sourceOf(tool: 'pip' | 'git'): Source {
  const mirror = settings().mirrors[tool]
  if (mirror && isAbsolute(mirror)) return { kind: 'folder', capabilities: ['downloads'] }
  return { kind: mirror ? 'mirror' : 'internet', capabilities: ['internet', 'downloads'] }
}

/** The options under which a download's timing is recorded. */
export function provenance({ kind }: Source): { internet: boolean; workload: { source: string } } {
  return { internet: kind !== 'folder', workload: { source: kind } }
}

/** zx is loaded here, since most runs have no mirror and every worker imports this file. */
async function inScratch<T>(use: (folder: string, $: Shell) => Promise<T>): Promise<T> {
  const { $ } = await import('zx/core')
  const folder = await mkdtemp(join(tmpdir(), 'sandbox-bench-mirror-'))
  return use(folder, $({ cwd: folder, quiet: true })).finally(() => rm(folder, { recursive: true, force: true }))
}

/** Copies a folder of the runner's into the sandbox, and returns its absolute path there. */
async function upload(sandbox: Sandbox, folder: string, name: string): Promise<string> {
  await inScratch(async (scratch, $) => {
    await $`tar -chf ${join(scratch, 'mirror.tar')} -C ${folder} .`
    await sandbox.writeFile(`${name}.tar`, await readFile(join(scratch, 'mirror.tar')))
  })
  const unpacked =
    await sandbox.$`mkdir ${name} && tar -xof ${name}.tar -C ${name} && rm ${name}.tar && cd ${name} && pwd`
  return unpacked.stdout.trim()
}

/** The arguments that point pip at the configured index, after uploading it if it is a folder. */
export async function pipArguments(sandbox: Sandbox): Promise<string[]> {
  const mirror = settings().mirrors.pip
  if (!mirror) return []
  if (!isAbsolute(mirror)) return ['--index-url', mirror]
  return ['--no-index', '--find-links', await upload(sandbox, mirror, 'pip-mirror')]
}

export interface Pin {
  url: string
  commit: string
}

function findRepository(mirror: string, path: string): string {
  const names = [path, path.split('/').at(-1) as string].flatMap((name) => [name, `${name}.git`])
  const candidates = [...names.map((name) => join(mirror, name)), mirror]
  const found = candidates.find((folder) => ['.git', 'HEAD'].some((entry) => existsSync(join(folder, entry))))
  if (found) return found
  throw new Error(`The git mirror ${mirror} is not a repository, and holds none at ${names.join(', ')}.`)
}

/** Uploads only the pinned commit of a repository on the runner, and returns its URL in the sandbox. */
export function uploadCommit(sandbox: Sandbox, repository: string, commit: string): Promise<string> {
  return inScratch(async (bare, git) => {
    await git`git init --quiet --bare --template=`
    const fetched =
      await git`git fetch --quiet --depth 1 ${pathToFileURL(repository).href} ${commit}:refs/heads/pinned`.nothrow()
    if (!fetched.ok) throw new Error(`${repository} cannot give commit ${commit}: ${fetched.stderr.trim()}`)
    return `file://${await upload(sandbox, bare, 'git-mirror')}`
  })
}

/** The URL from which the sandbox fetches a pinned repository. */
export async function gitRemote(sandbox: Sandbox, { url, commit }: Pin): Promise<string> {
  const mirror = settings().mirrors.git
  if (!mirror) return url
  const path = new URL(url).pathname.slice(1).replace(/\.git$/, '')
  if (!isAbsolute(mirror)) return `${mirror.replace(/\/$/, '')}/${path}.git`
  return uploadCommit(sandbox, findRepository(mirror, path), commit)
}
