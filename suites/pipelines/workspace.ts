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
  imagePythonUserBase?: string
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

/** The image's settings, which may name a proxy or a registry, and are copied into the private home. */
const SETTINGS = `.npmrc .gitconfig .bunfig.toml .tool-versions .cargo/config.toml .cargo/config .config/go/env
.config/pip/pip.conf .pip/pip.conf .config/uv/uv.toml .config/pypoetry/config.toml`.split(/\s/)

/** Version managers look for what they installed under HOME, unless a variable says where it is. */
const MANAGER_HOMES = {
  RUSTUP_HOME: '.rustup',
  PYENV_ROOT: '.pyenv',
  GOENV_ROOT: '.goenv',
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
  MISE_CONFIG_DIR: '.config/mise',
  PYTHONUSERBASE: '.local',
}

/** Named even where the default is under HOME, since an image may have set them to a shared folder. */
const cacheVariables = (root: string): Record<string, string> => ({
  PNPM_HOME: `${root}/pnpm`,
  XDG_DATA_HOME: `${root}/data`,
  XDG_CACHE_HOME: `${root}/cache`,
  npm_config_store_dir: `${root}/store`,
  npm_config_cache: `${root}/cache/npm`,
  COREPACK_HOME: `${root}/corepack`,
  BUN_INSTALL_CACHE_DIR: `${root}/cache/bun`,
  PIP_CACHE_DIR: `${root}/cache/pip`,
  UV_CACHE_DIR: `${root}/cache/uv`,
  POETRY_CACHE_DIR: `${root}/cache/pypoetry`,
  GOPATH: `${root}/home/go`,
  GOMODCACHE: `${root}/home/go/pkg/mod`,
  GOCACHE: `${root}/cache/go-build`,
  CARGO_HOME: `${root}/home/.cargo`,
})

export async function prepareWorkspace(
  sandbox: Sandbox,
  { root, tmp }: Pick<Workspace, 'root' | 'tmp'>,
  toolchain: Record<string, string>,
): Promise<Workspace> {
  const homes = Object.entries(MANAGER_HOMES).map(
    ([name, folder]) => `folder=\${${name}:-$HOME/${folder}}; [ -d "$folder" ] && echo "$folder" || echo`,
  )
  // Node is linked because a version manager finds it through HOME.
  const { stdout } = await sandbox.run(
    `${sh`cd ${root} && mkdir bin skeleton || exit
for file in ${SETTINGS}; do
  from=$HOME/$file; case $file in .cargo/*) from=\${CARGO_HOME:-$HOME/.cargo}/\${file#*/} ;; esac
  [ ! -f "$from" ] || { mkdir -p "skeleton/$(dirname $file)" && cp "$from" skeleton/$file; }
done
node=$(node -p process.execPath 2>/dev/null) && ln -s "$node" bin/node
# Where HOME is not the one that rustup was installed in, its folder is beside Cargo's.
rustup=$(command -v rustup) && [ ! -d "$HOME/.rustup" ] && : "\${RUSTUP_HOME:=\${rustup%/.cargo/bin/*}/.rustup}"
cp -R skeleton home && echo "$PATH" && echo "$CARGO_TARGET_DIR" || exit`}
${homes.join('\n')}`,
    { env: toolchain },
  )
  const [path, sharedTarget, ...folders] = stdout.split('\n')
  const { PYTHONUSERBASE: imagePythonUserBase, ...managers } = Object.fromEntries(
    Object.keys(MANAGER_HOMES).flatMap((name, index) => (folders[index] ? [[name, folders[index]]] : [])),
  )
  const project = `${root}/project`
  const env = {
    ...toolchain,
    ...managers,
    ...cacheVariables(root),
    ...(sharedTarget && { CARGO_TARGET_DIR: `${project}/target` }),
    PATH: `${root}/bin:${path}:${root}/home/go/bin:${root}/home/.cargo/bin`,
    HOME: `${root}/home`,
    TMPDIR: tmp,
    CI: 'true',
    TZ: 'UTC',
    LC_ALL: 'C.UTF-8',
    GIT_TERMINAL_PROMPT: '0',
    DO_NOT_TRACK: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
  }
  return { root, tmp, project, env, imagePythonUserBase }
}
