import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { parseJson, readTextFile } from '../support/text-file.ts'
import { parseInput } from '../support/usage-error.ts'

/** `exec` runs a program that the project has installed. */
const MANAGERS = {
  pnpm: { lockfiles: ['pnpm-lock.yaml'], install: 'pnpm install --frozen-lockfile', exec: 'pnpm' },
  yarn: { lockfiles: ['yarn.lock'], install: 'yarn install --frozen-lockfile', exec: 'yarn' },
  bun: { lockfiles: ['bun.lock', 'bun.lockb'], install: 'bun install --frozen-lockfile', exec: 'bun run' },
  npm: { lockfiles: ['package-lock.json', 'npm-shrinkwrap.json'], install: 'npm ci', exec: 'npx' },
}
type Name = keyof typeof MANAGERS
const NAMES = Object.keys(MANAGERS) as Name[]

export interface PackageManager {
  name: Name
  install: string
  exec: string
  /** Whether a package.json names its version. */
  pinned: boolean
  /** The major version, if it is the one that started this process. */
  major?: string
}

const manifestSchema = z.object({ packageManager: z.string().optional() })

/** The folder and its parents, up to the root of its git repository. Outside a repository, the folder alone. */
export function foldersToRepository(start: string): string[] {
  const folders = [start]
  for (let folder = start; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder)) return [start]
    folders.push(dirname(folder))
  }
  return folders
}

function pinnedIn(folder: string): Name | undefined {
  const path = join(folder, 'package.json')
  if (!existsSync(path)) return undefined
  const { packageManager } = parseInput(manifestSchema, parseJson(readTextFile(path), path), path)
  return NAMES.find((name) => packageManager?.startsWith(`${name}@`))
}

function lockedIn(folder: string): Name | undefined {
  return NAMES.find((name) => MANAGERS[name].lockfiles.some((file) => existsSync(join(folder, file))))
}

/** The project's own files count for more than the launcher, since `npx` is also typed in pnpm projects. */
export function packageManagerOf(root: string): PackageManager {
  const folders = foldersToRepository(root)
  const [, launcher, major] = /^(\w+)\/(\d+)/.exec(process.env.npm_config_user_agent ?? '') ?? []
  const declared = folders.map((folder) => pinnedIn(folder) ?? lockedIn(folder)).find(Boolean)
  const name = declared ?? NAMES.find((each) => each === launcher) ?? 'npm'
  const { install, exec } = MANAGERS[name]
  const pinned = folders.some((folder) => pinnedIn(folder) === name)
  return { name, install, exec, pinned, major: name === launcher ? major : undefined }
}
