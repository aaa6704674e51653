import { sh } from '../../../support/quoting.ts'
import type { Workspace } from '../workspace.ts'

/** For a repository that names no version. */
const DEFAULT_VERSIONS: Record<string, string> = { pnpm: '10.18.0', yarn: '1.22.22' }

/** The `packageManager` of package.json. */
export interface PackageManager {
  name?: string
  version?: string
}

/** The version that the repository pins, if it is this program's. */
export function versionOf(program: string, { name, version }: PackageManager): string | undefined {
  return name === program ? version : undefined
}

/**
 * Puts the repository's version of pnpm or Yarn on the path, outside the folders that a cold reset deletes.
 * Left to switch versions itself, pnpm would download one inside the timed install.
 */
export function providePackageManager({ root }: Workspace, program: string, manager: PackageManager): string {
  const named = versionOf(program, manager)
  const version = named ?? DEFAULT_VERSIONS[program] ?? ''
  const wanted = `${program}@${version}`
  // The registry has most versions of Yarn 2 and later, under another name. Corepack has the rest.
  const onNpm = program === 'yarn' && !version.startsWith('1.') ? `@yarnpkg/cli-dist@${version}` : wanted
  return sh`cd ${root} || exit
if have=$(COREPACK_ENABLE_NETWORK=0 ${program} --version 2>/dev/null); then
  case ${named ?? ''} in '' | "$have") exit 0 ;; esac
fi
if command -v npm >/dev/null; then
  npm install --global --prefix ${root} --no-audit --no-fund --no-update-notifier ${onNpm} &&
    { hash -r; ${program} --version; exit; }
  [ ${onNpm} != ${wanted} ] && command -v corepack >/dev/null || exit 1
elif ! command -v corepack >/dev/null; then
  echo The sandbox has neither npm nor Corepack with which to install ${wanted} >&2; exit 1
fi
corepack enable --install-directory bin ${program} && corepack prepare --activate ${wanted} &&
hash -r && ${program} --version`
}
