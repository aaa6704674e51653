import { UnmetNeed, WrongAnswer } from '../../fixtures/failures.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { sh } from '../../support/quoting.ts'

const FOLDER = 'sandbox-bench-pipeline'

/** The pipeline's private folders in one sandbox. */
export interface Workspace {
  root: string
  project: string
  tmp: string
  /** For the install and the tasks. It points every cache that it can into the private folders. */
  env: Record<string, string>
}

/** Throws unless the sandbox is fresh and has room. */
export async function createWorkspaceFolders(
  sandbox: Sandbox,
  freeDiskGiB: number,
): Promise<Pick<Workspace, 'root' | 'tmp'>> {
  const { stdout } = await sandbox.run(`root="$PWD/${FOLDER}"; tmp="\${TMPDIR:-/tmp}/${FOLDER}-tmp"
if [ -e "$root" ] || [ -e "$tmp" ]; then echo used; else mkdir "$root" "$tmp" && echo fresh || exit; fi
echo "$root"; echo "$tmp"; df -Pk "$root" 2>/dev/null | tail -n 1`)
  const [state, root = '', tmp = '', disk = ''] = stdout.split('\n')
  if (state === 'used')
    throw new WrongAnswer(`Sandbox ${sandbox.id} is reused: it holds another sandbox's ${FOLDER} folder.`)
  if (state !== 'fresh' || !root.endsWith(`/${FOLDER}`) || !tmp.endsWith(`/${FOLDER}-tmp`))
    throw new Error(`The sandbox did not make the pipeline's folders. It printed ${JSON.stringify(stdout)}.`)
  const [, totalKiB, freeKiB] = /\s(\d+)\s+\d+\s+(\d+)\s+\S+%/.exec(disk) ?? []
  const freeGiB = Number(freeKiB) / 2 ** 20
  if (Number(totalKiB) > 0 && freeGiB < freeDiskGiB) {
    throw new UnmetNeed(
      `The pipeline needs ${freeDiskGiB} GiB of free disk, and the sandbox has ${freeGiB.toFixed(1)}. Ask for more with \`size.diskGiB\`.`,
    )
  }
  return { root, tmp }
}

export async function prepareWorkspace(
  sandbox: Sandbox,
  { root, tmp }: Pick<Workspace, 'root' | 'tmp'>,
  toolchain: Record<string, string>,
): Promise<Workspace> {
  // Node is linked, and the image's settings are copied, because a version manager or a proxy is found through HOME.
  const { stdout: path } = await sandbox.run(
    sh`cd ${root} && mkdir bin skeleton || exit
for file in .npmrc .gitconfig; do [ ! -f "$HOME/$file" ] || cp "$HOME/$file" skeleton; done
node=$(node -p process.execPath 2>/dev/null) && ln -s "$node" bin/node
cp -R skeleton home && printf %s "$PATH"`,
    { env: toolchain },
  )
  const env = {
    ...toolchain,
    PATH: `${root}/bin:${path}`,
    HOME: `${root}/home`,
    TMPDIR: tmp,
    PNPM_HOME: `${root}/pnpm`,
    XDG_DATA_HOME: `${root}/data`,
    XDG_CACHE_HOME: `${root}/cache`,
    npm_config_store_dir: `${root}/store`,
    npm_config_cache: `${root}/cache/npm`,
    COREPACK_HOME: `${root}/corepack`,
    CI: 'true',
    TZ: 'UTC',
    LC_ALL: 'C.UTF-8',
    GIT_TERMINAL_PROMPT: '0',
    DO_NOT_TRACK: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
  }
  return { root, tmp, project: `${root}/project`, env }
}

/** Run in the project. Removes all that an install left, and fails if any of it survives. */
export function coldReset({ root, tmp }: Workspace, commit: string, pnpm: boolean): string {
  const caches = [tmp, ...['pnpm', 'data', 'cache', 'store', 'home'].map((name) => `${root}/${name}`)]
  // The store is asked for first, since asking may create it. pnpm's own record covers a --store-dir argument.
  return sh`asked=; if ${String(pnpm)}; then asked=$(pnpm store path 2>/dev/null | tail -n 1); fi
used=$(sed -n 's/^ *"*storeDir"*: *"*\\([^"]*\\).*/\\1/p' node_modules/.modules.yaml 2>/dev/null)
git checkout --quiet --force ${commit} && git clean -qxdff || exit
chmod -R u+w ${caches} 2>/dev/null
rm -rf ${caches} && mkdir ${tmp} && cp -R ${`${root}/skeleton`} ${`${root}/home`} || exit
for left in node_modules "$asked" "$used"; do
  if [ -e "$left" ]; then echo "The install would not be cold: $left still exists." >&2; exit 1; fi
done`
}

/**
 * Run in the project. Keeps the dependencies and Turborepo's cache, which a timed task is told to ignore.
 * The first reset marks what the install left in the private folders, and later ones delete whatever is newer.
 */
export function taskReset({ root, tmp }: Workspace, keepDist: boolean): string {
  const kept = ['node_modules', '.turbo', ...(keepDist ? ['dist'] : [])].flatMap((name) => ['-e', name])
  const empty = `for cache; do for entry in "$cache"/* "$cache"/.[!.]*; do
[ "$entry" = "$cache/turbo" ] || rm -rf "$entry" || exit; done; done`
  const mark = `${root}/installed`
  const written = [`${root}/home`, `${root}/cache`, tmp, '-mindepth', '1', '-newer', mark]
  return sh`mkdir -p ${`${root}/cache`} && { [ -e ${mark} ] || touch ${mark}; } &&
git clean -qxdff ${kept} -e '/.pnp.*' -e /.yarn -e /.venv &&
find . -name .git -prune -o -type d -path '*/node_modules/.cache' -prune -exec sh -c ${empty} sh {} + &&
find ${written} ! -path '*/cache/pnpm/*' ! -type d -exec rm -f {} + &&
{ find ${written} -depth -type d -exec rmdir {} + 2>/dev/null; true; }`
}
