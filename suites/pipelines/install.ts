import { sourceOf } from '../../fixtures/downloads/mirrors.ts'
import { UnmetNeed } from '../../fixtures/failures.ts'
import { INSTALL } from './definition.ts'
import { callsProgram, NO_LOCKFILE, providePackageManager, readPackageManager } from './package-manager.ts'
import type { Site, Timing } from './site.ts'
import { coldReset } from './workspace.ts'

export interface Installer {
  /** Absent if the pipeline has no install, or the repository no lockfile. */
  command?: string
  /** Gets and checks the programs that the install and the tasks call, untimed. It comes before either. */
  prepare(): Promise<void>
  /** Installs twice, and times the second, cold one. Without a `command` it throws the reason to skip. */
  time(): Promise<Timing>
}

export async function installerFor({ sandbox, plan, workspace, pin, run, env }: Site): Promise<Installer> {
  const manager = await readPackageManager(sandbox, workspace)
  const command = (plan.install ?? manager.install) || undefined
  return {
    command,
    async prepare() {
      const lines = [command, ...plan.tasks.flatMap(({ command, prep }) => [command, prep])].join('\n')
      for (const program of ['pnpm', 'yarn'].filter((name) => callsProgram(lines, name)))
        await run(`installing ${program}`, providePackageManager(workspace, program, manager), {
          cwd: workspace.root,
          env,
        })
    },
    async time() {
      if (!command) throw new UnmetNeed(NO_LOCKFILE)
      const options = { cwd: workspace.project, env }
      if (!plan.offline) await sandbox.mirror('npm')
      await run("install's untimed first run", command, options)
      await run('the reset before install', coldReset(workspace, pin.commit, callsProgram(command, 'pnpm')), options)
      const { durationMs } = await run(INSTALL, command, options)
      const source = plan.offline || !sandbox.can('internet') ? 'folder' : sourceOf('npm').kind
      return { seconds: durationMs / 1000, workload: { command }, source }
    },
  }
}
