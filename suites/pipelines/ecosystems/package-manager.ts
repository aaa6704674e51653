import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { sh } from '../../support/quoting.ts'
import type { Workspace } from './workspace.ts'

const INSTALLS = {
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile',
  'package-lock.json': 'npm ci',
  'yarn.lock': 'yarn install --frozen-lockfile',
}

/** For a repository that names no version. */
const DEFAULT_VERSIONS: Record<string, string> = { pnpm: '10.18.0', yarn: '1.22.22' }

export const NO_LOCKFILE = `The repository has none of ${Object.keys(INSTALLS).join(', ')}. Set \`install\` to a command, or to false.`

export interface PackageManager {
  /** The install that its lockfile implies. */
  install?: string
  /** The `packageManager` of package.json. */
  name?: string
  version?: string
}

export async function readPackageManager(sandbox: Sandbox, { project }: Workspace): Promise<PackageManager> {
  const { stdout } = await sandbox.run(
    sh`echo $(ls ${Object.keys(INSTALLS)} 2>/dev/null); cat package.json 2>/dev/null; true`,
    { cwd: project },
  )
  const lockfiles = stdout.split('\n', 1).flatMap((line) => line.split(' '))
  const [, name, version] = /"packageManager"\s*:\s*"(\w+)@(\d[\w.-]*)/.exec(stdout) ?? []
  const installs = Object.entries(INSTALLS).flatMap(([file, command]) => (lockfiles.includes(file) ? [command] : []))
  return { install: installs.find((command) => command.startsWith(`${name} `)) ?? installs[0], name, version }
}

/** Whether a shell line calls the program by its bare name. */
export function callsProgram(line: string, program: string): boolean {
  return new RegExp(`(^|[\\s;&|(])${program}(\\s|$)`).test(line)
}

/**
 * Puts the repository's version of pnpm or Yarn on the path, outside the folders that a cold reset deletes.
 * Left to switch versions itself, pnpm would download one inside the timed install.
 */
export function providePackageManager({ root }: Workspace, program: string, manager: PackageManager): string {
  const named = manager.name === program ? manager.version : undefined
  const wanted = `${program}@${named ?? DEFAULT_VERSIONS[program]}`
  const onNpm = program === 'pnpm' || !named || named.startsWith('1.')
  return sh`cd ${root} || exit
if have=$(COREPACK_ENABLE_NETWORK=0 ${program} --version 2>/dev/null); then
  case ${named ?? ''} in '' | "$have") exit 0 ;; esac
fi
if ${String(onNpm)} && command -v npm >/dev/null; then
  npm install --global --prefix ${root} --no-audit --no-fund --no-update-notifier ${wanted}
elif command -v corepack >/dev/null; then
  corepack enable --install-directory bin ${program} && corepack prepare --activate ${wanted}
else echo The sandbox has neither npm nor Corepack with which to install ${wanted} >&2; exit 1; fi &&
hash -r && ${program} --version`
}
