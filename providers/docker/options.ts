import { z } from 'zod'
import { fromVariable, SWITCH } from '../../support/variables.ts'

export const dockerOptions = z.strictObject({
  /** A runtime registered with the engine, such as `runsc`. Default: the engine's own. */
  runtime: z.string().min(1).optional(),
  /** `false` says that containers cannot reach the internet, so that tests which need it skip. */
  internet: z.boolean().optional(),
  /** Whether to offer snapshots. Default: yes, except under gVisor. */
  snapshots: z.boolean().optional(),
})

export type DockerOptions = z.input<typeof dockerOptions>

export interface Settings {
  runtime?: string
  internet: boolean
  snapshots: boolean
}

export function isolationOf(runtime = ''): 'gvisor' | 'vm' | 'container' {
  if (/runsc|gvisor/.test(runtime)) return 'gvisor'
  return /kata|krun/.test(runtime) ? 'vm' : 'container'
}

/** Variables override options. The runtime has none, since it is what tells the variants apart. */
export function settingsOf({ runtime, internet, snapshots }: DockerOptions): Settings {
  return {
    runtime,
    internet: fromVariable('DOCKER_INTERNET', SWITCH) ?? internet ?? true,
    snapshots: fromVariable('DOCKER_SNAPSHOTS', SWITCH) ?? snapshots ?? isolationOf(runtime) !== 'gvisor',
  }
}
