import { isAbsolute } from 'node:path'
import type { Mirrors } from '../../config/network.ts'
import { type Source, sourceOf } from '../../fixtures/downloads/mirrors.ts'
import { UnmetNeed } from '../../fixtures/failures.ts'
import { settings } from '../../fixtures/settings.ts'
import { cachesNamedIn, coldReset } from './cold-reset.ts'
import { INSTALL } from './definition.ts'
import { NOTHING_TO_INSTALL } from './ecosystems/index.ts'
import type { Site, Timing } from './site.ts'

export interface Installer {
  /** Absent if the pipeline has no install, or the repository nothing to install from. */
  command?: string
  /** Gets and checks the programs that the install and the tasks call, untimed. It comes before either. */
  prepare(): Promise<void>
  /** Installs twice, and times the second, cold one. Without a `command` it throws the reason to skip. */
  time(): Promise<Timing>
}

/** An install from several sources is named for the farthest. */
const FARTHEST_FIRST: Source['kind'][] = ['internet', 'proxy', 'mirror']

/** Where an install that succeeded got its packages. Without the internet, only a mirror on loopback is in reach. */
function sourceUsed({ sandbox, plan }: Site, name: keyof Mirrors): Source['kind'] {
  const { kind, capabilities } = sourceOf(name)
  return !plan.offline && (!capabilities.includes('internet') || sandbox.can('internet')) ? kind : 'folder'
}

/** A mirror that is out of reach is an error only where there is an install to need it. */
async function mirrorFor({ sandbox, plan }: Site, name: keyof Mirrors, needed: boolean): Promise<string | undefined> {
  if (plan.offline && !isAbsolute(settings().mirrors[name] ?? '')) return undefined
  return needed ? sandbox.mirror(name) : sandbox.mirror(name).catch(() => undefined)
}

/** Puts the tools' versions in the workload of the figures that follow. */
async function noteVersions({ sandbox, setups, workspace, env, workload }: Site): Promise<void> {
  for (const [name, line] of setups.flatMap(({ versions }) => Object.entries(versions))) {
    const { stdout } = await sandbox.exec(line, { cwd: workspace.project, env })
    workload[name] = /\d+\.\d[\w.-]{0,40}/.exec(stdout)?.[0] ?? 'unknown'
  }
}

export async function installerFor(site: Site): Promise<Installer> {
  const { plan, workspace, pin, run, env, setups } = site
  const command = (plan.install ?? setups.flatMap(({ install }) => install ?? []).join(' && ')) || undefined
  const installed = setups.filter(({ install }) => install)
  const options = { cwd: workspace.project, env }
  const beforeInstall: (string | undefined)[] = []

  return {
    command,
    async prepare() {
      for (const setup of setups) {
        const mirror = await mirrorFor(site, setup.mirror, !!command)
        await setup.prepare?.(site)
        const redirection = mirror ? await setup.redirect?.(site, mirror) : undefined
        Object.assign(env, redirection?.env, plan.env)
        beforeInstall.push(redirection?.rewrite, setup.beforeInstall)
      }
      if (!command) await noteVersions(site)
    },
    async time() {
      if (!command) throw new UnmetNeed(NOTHING_TO_INSTALL)
      const install = async (what: string): Promise<number> => {
        for (const line of beforeInstall) if (line) await run('the set-up before install', line, options)
        return (await run(what, command, options)).durationMs
      }
      // Only now, since uv may pick another Python than the one on the path.
      await install("install's untimed first run").finally(() => noteVersions(site))
      const caches = [...setups.flatMap((setup) => setup.caches), ...cachesNamedIn(command)]
      await run('the reset before install', coldReset(workspace, pin.commit, caches), options)
      const seconds = (await install(INSTALL)) / 1000
      const sources = installed.map(({ mirror }) => sourceUsed(site, mirror))
      return {
        seconds,
        workload: { command },
        source: FARTHEST_FIRST.find((kind) => sources.includes(kind)) ?? 'folder',
      }
    },
  }
}
