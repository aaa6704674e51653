import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../config/paths.ts'
import { isSupportedNode } from '../support/node-version.ts'
import { readTextFile } from '../support/text-file.ts'
import type { PackageManager } from './package-manager.ts'

export const WORKFLOW = '.github/workflows/sandbox-bench.yml'

const OWN_SETUP = /^( +)- uses: pnpm\/action-setup@.*\n +with: .*\n +- run: pnpm install .*$/gm
const OWN_EXEC = /\bpnpm (?=vitest |sandbox-bench )/g

/** The project's version file, unless it names a Node that is too old; otherwise the running Node's major version. */
function nodeInput(root: string): string {
  const file = ['.node-version', '.nvmrc'].find((name) => existsSync(join(root, name)))
  const named = file && /^v?(\d+)(?:\.(\d+))?/.exec(readTextFile(join(root, file)).trim())
  // A bare major version means its newest release.
  const tooOld = named && !isSupportedNode(`${named[1]}.${named[2] ?? 999}`)
  return file && !tooOld ? `node-version-file: ${file}` : `node-version: ${Number.parseInt(process.versions.node, 10)}`
}

function setupSteps(root: string, { name, install, pinned, major = 'latest' }: PackageManager): string[] {
  const manager = {
    npm: [],
    // The action needs a version, and refuses to be given two.
    pnpm: ['- uses: pnpm/action-setup@v4', ...(pinned ? [] : ['  with:', `    version: ${major}`])],
    yarn: ['- run: npm install --global --force corepack'],
    bun: ['- uses: oven-sh/setup-bun@v2'],
  }[name]
  return ['- uses: actions/setup-node@v4', '  with:', `    ${nodeInput(root)}`, ...manager, `- run: ${install}`]
}

/** This package's own workflow, with the project's Node and package manager in place of ours. */
export function workflowFor(root: string, manager: PackageManager): string {
  const steps = setupSteps(root, manager)
  // The sweep runs even if the install failed, and npx would then fetch a stranger's package and hand it the keys.
  const exec = manager.name === 'npm' ? 'npx --no-install' : manager.exec
  return readFileSync(join(PACKAGE_ROOT, WORKFLOW), 'utf8')
    .replace(OWN_SETUP, (_, indent: string) => steps.map((line) => indent + line).join('\n'))
    .replace(OWN_EXEC, `${exec} `)
}
