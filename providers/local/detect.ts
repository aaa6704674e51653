import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs/promises'
import { epochMs } from '../../support/clock.ts'
import type { IsolationPlan } from './filesystem.ts'
import { findProgram, isAccessible } from './host.ts'
import { surveyHost } from './layout.ts'
import * as namespaces from './namespaces.ts'
import type { Settings } from './options.ts'
import { expectUnsupported } from './probe-failure.ts'
import { openStateDir, Store } from './store.ts'

/** `unknown` means that the probe failed for some other reason than a lack of support, so nothing may be created. */
export type IsolationSupport =
  { isolation: 'namespaces'; recipe: IsolationPlan } | { isolation: 'none' | 'unknown'; reason: string }

const PROBE_MS = 60_000
const known = new Map<string, Promise<IsolationSupport>>()

/** Builds a real sandbox and runs a command in it, since hosts forbid namespaces in many different ways. */
async function probe(stateDir: string, recipe: IsolationPlan): Promise<void> {
  const probes = new Store(stateDir, 'probes')
  const token = randomUUID()
  const entry = await probes.add(token, { kind: recipe.kind, token, labels: {}, expiresAt: epochMs() + PROBE_MS })
  const signal = AbortSignal.timeout(PROBE_MS)
  try {
    await namespaces.boot(entry, recipe, { signal })
    const output = await namespaces.exec(entry, ': >probe', { signal, timeoutMs: PROBE_MS, unprivileged: true })
    if (output.exitCode !== 0) throw new Error(output.stderr.trim() || 'a command did not run')
  } finally {
    await namespaces.stop(entry, AbortSignal.timeout(PROBE_MS))
    await probes.remove(entry.id)
  }
}

async function findRecipe(stateDir: string): Promise<IsolationSupport> {
  if (process.platform !== 'linux') return { isolation: 'none', reason: 'namespaces need Linux' }
  const isRoot = process.getuid?.() === 0
  let failure = ''
  for (const kind of isRoot ? (['root', 'user'] as const) : (['user'] as const)) {
    for (const overlay of [true, false]) {
      try {
        const recipe = { kind, overlay, layout: await surveyHost(stateDir, isRoot && kind === 'user') }
        await probe(stateDir, recipe)
        return { isolation: 'namespaces', recipe }
      } catch (error) {
        await expectUnsupported(error as Error, stateDir)
        failure = (error as Error).message
        // Only a failed mount is worth another try without overlays.
        if (!failure.includes('mount')) break
      }
    }
  }
  return { isolation: 'none', reason: `namespaces do not work on this host: ${failure}` }
}

function undecided(stateDir: string, error: unknown): IsolationSupport {
  known.delete(stateDir)
  return { isolation: 'unknown', reason: `the trial sandbox in ${stateDir} failed: ${(error as Error).message}` }
}

/** The runner's finding reaches its workers in this variable, and spares each of them the probe. */
const FINDING = 'SANDBOX_BENCH_LOCAL_FINDING'
/** A larger variable could keep other programs from starting. */
const LONGEST_FINDING = 32_000

const circumstances = (stateDir: string, pid: number): string =>
  `${pid} ${process.getuid?.()} ${process.cwd()} ${stateDir}`

function shareWithWorkers(stateDir: string, support: IsolationSupport): IsolationSupport {
  const finding = `${circumstances(stateDir, process.pid)}\n${JSON.stringify(support)}`
  if (finding.length < LONGEST_FINDING) process.env[FINDING] = finding
  return support
}

function inherited(stateDir: string): Promise<IsolationSupport> | undefined {
  const [from, finding = ''] = process.env[FINDING]?.split('\n') ?? []
  return from === circumstances(stateDir, process.ppid)
    ? Promise.resolve(JSON.parse(finding) as IsolationSupport)
    : undefined
}

/** How this host isolates sandboxes. It is found out once for each run and state directory. */
export async function detect(settings: Settings): Promise<IsolationSupport> {
  if (settings.isolation === 'none') {
    return { isolation: 'none', reason: 'it is set by the isolation option or SANDBOX_BENCH_LOCAL_ISOLATION' }
  }
  const stateDir = await openStateDir(settings.stateDir)
  const support =
    known.get(stateDir) ??
    inherited(stateDir) ??
    findRecipe(stateDir).then(
      (found) => shareWithWorkers(stateDir, found),
      (error: unknown) => undecided(stateDir, error),
    )
  known.set(stateDir, support)
  return support
}

/** What keeps the settings from being honoured, each as a sentence that says what to do. */
export async function hostProblems(settings: Settings, support: IsolationSupport): Promise<string[]> {
  if (support.isolation === 'unknown') {
    const advice =
      'Mend that, or set SANDBOX_BENCH_LOCAL_DIR to another folder. SANDBOX_BENCH_LOCAL_ISOLATION=none runs without isolation.'
    return [`Whether this host can isolate sandboxes is unknown, since ${support.reason}. ${advice}`]
  }
  if (support.isolation === 'none') {
    const advice = 'Allow user namespaces, or set SANDBOX_BENCH_LOCAL_ISOLATION=none to run without isolation.'
    return settings.isolation === 'namespaces' ? [`Isolation is required, but ${support.reason}. ${advice}`] : []
  }
  if (!settings.network) return []
  const found: string[] = []
  const otherwise = 'or set SANDBOX_BENCH_LOCAL_NETWORK=0.'
  if (!(await findProgram('slirp4netns'))) found.push(`Outbound network needs slirp4netns. Install it, ${otherwise}`)
  if (!(await isAccessible('/dev/net/tun', constants.R_OK | constants.W_OK))) {
    found.push(`Outbound network needs /dev/net/tun. Give this user read and write access to it, ${otherwise}`)
  }
  return found
}
