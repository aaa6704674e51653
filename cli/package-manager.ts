import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { detect, getUserAgent } from 'package-manager-detector/detect'
import { parseJson, readTextFile } from '../support/text-file.ts'

/** `exec` runs a program that the project has installed. */
const MANAGERS = {
  pnpm: { install: 'pnpm install --frozen-lockfile', exec: 'pnpm' },
  yarn: { install: 'yarn install --frozen-lockfile', exec: 'yarn' },
  bun: { install: 'bun install --frozen-lockfile', exec: 'bun run' },
  npm: { install: 'npm ci', exec: 'npx' },
}
type Name = keyof typeof MANAGERS

const isKnown = (name: string | undefined): name is Name => name !== undefined && name in MANAGERS

export interface PackageManager {
  name: Name
  install: string
  exec: string
  /** Whether a package.json names its version. */
  pinned: boolean
  /** The major version, if it is the one that started this process. */
  major?: string
}

/** The folder and its parents, up to the root of its git repository. Outside a repository, the folder alone. */
export function foldersToRepository(start: string): string[] {
  const folders = [start]
  for (let folder = start; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder)) return [start]
    folders.push(dirname(folder))
  }
  return folders
}

/** The project's own files count for more than the launcher, since `npx` is also typed in pnpm projects. */
export async function packageManagerOf(root: string): Promise<PackageManager> {
  const where = {
    cwd: root,
    stopDir: foldersToRepository(root).at(-1),
    packageJsonParser: (_text: string, path: string) => parseJson(readTextFile(path), path) as object,
  }
  const launcher = getUserAgent()?.split('@')[0]
  const name = [(await detect(where))?.name, launcher].find(isKnown) ?? 'npm'
  const pin = await detect({ ...where, strategies: ['packageManager-field'] })
  const major = name === launcher ? /\/(\d+)/.exec(process.env.npm_config_user_agent ?? '')?.[1] : undefined
  return { name, ...MANAGERS[name], pinned: pin?.name === name, major }
}
