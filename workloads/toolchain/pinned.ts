import { UnmetNeed } from '../../fixtures/failures.ts'
import type { Sandbox } from '../../fixtures/sandbox.ts'
import { describeExit } from '../../fixtures/shell.ts'
import { sh } from '../../providers/shell.ts'
import type { Toolchain } from './index.ts'
import { type Catalog, digest, installScript, type Locked, NO_BOOTSTRAP, UNSUPPORTED, verification } from './script.ts'

type Guest = Pick<Sandbox, 'can' | 'exec' | 'run' | 'detached' | 'ensure'>

const INSTALL_MS = 10 * 60_000
/** On disk, outside the working directory that pipelines clean, and where other users can reach it. */
const OWN_ROOT = `root="\${TMPDIR:-/var/tmp}/sandbox-bench-toolchain"`
const WAY_OUT =
  "Use an image built from toolchain/Dockerfile, or the image's own tools with SANDBOX_BENCH_TOOLCHAIN=image."

const listed = (packages: Locked[]): string => packages.map(({ name, version }) => `${name} ${version}`).join(', ')

/** For each package, the folder whose stamp matches its pin, or an empty string. */
async function locate(sandbox: Guest, { imageRoot }: Catalog, packages: Locked[]): Promise<string[]> {
  const lookups = packages.map(({ name, stamp }) => sh`locate ${name} ${stamp}`)
  const { stdout } = await sandbox.run(`${OWN_ROOT}
${sh`locate() { for folder in ${imageRoot}/"$1" "$root/$1"; do
  if [ "$(cat "$folder/stamp" 2>/dev/null)" = "$2" ]; then echo "$folder"; return; fi
done; echo; }`}
${lookups.join('\n')}`)
  const lines = stdout.split('\n')
  return packages.map((_package, index) => lines[index] ?? '')
}

async function install(sandbox: Guest, catalog: Catalog, packages: Locked[]): Promise<void> {
  const unavailable = (why: string): UnmetNeed =>
    new UnmetNeed(`The pinned toolchain (${listed(packages)}) cannot be installed: ${why}. ${WAY_OUT}`)
  const lacking = (['internet', 'downloads'] as const).find((capability) => !sandbox.can(capability))
  if (lacking) throw unavailable(`the provider lacks the "${lacking}" capability`)

  const script = `${OWN_ROOT}\n${installScript(catalog, packages)}`
  let result = await sandbox.detached(script, { timeoutMs: INSTALL_MS })
  if (result.exitCode === NO_BOOTSTRAP) {
    await sandbox.ensure(['curl', 'bzip2'])
    result = await sandbox.detached(script, { timeoutMs: INSTALL_MS })
  }
  if (result.exitCode === UNSUPPORTED) throw unavailable(result.stderr.trim())
  if (result.exitCode !== 0) {
    throw new Error(
      `Could not install the pinned toolchain (${listed(packages)}): the installer ${describeExit(result)}`,
    )
  }
}

/** Finds or installs the pinned packages that hold these tools. The other tools come from the image. */
export async function usePinned(sandbox: Guest, tools: string[], catalog: Catalog): Promise<Toolchain> {
  const packages = catalog.packages.filter((each) => each.tools.some((tool) => tools.includes(tool)))
  let folders = await locate(sandbox, catalog, packages)
  const missing = packages.filter((_package, index) => !folders[index])
  if (missing.length > 0) {
    await install(sandbox, catalog, missing)
    folders = await locate(sandbox, catalog, packages)
  }
  if (folders.includes('')) throw new Error(`The installer of ${listed(missing)} exited 0, but left no stamp.`)
  await sandbox.ensure(tools.filter((tool) => !packages.some((each) => each.tools.includes(tool))))

  // A stamp says what was installed, not that it still runs here.
  const checks = packages.map((each, index) => `${sh`prefix=${folders[index] ?? ''}`}\n${verification(each)}`)
  const checked = await sandbox.exec([...checks, 'printf %s "$PATH"'].join('\n'))
  if (checked.exitCode !== 0) throw new Error(`The pinned toolchain is broken: its check ${describeExit(checked)}`)
  return {
    env: { PATH: [...folders.map((folder) => `${folder}/bin`), checked.stdout].join(':') },
    // Only the packages in use count, so that a new pin for one tool keeps the other tools' baselines.
    workload: { toolchain: packages.length > 0 ? `pinned-${digest(packages.map(({ stamp }) => stamp))}` : 'image' },
  }
}
