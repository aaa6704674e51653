import type { Call } from '../../contract.ts'
import type { Access } from './access.ts'
import type { Api } from './api.ts'
import type { Commands } from './command.ts'
import type { TemplateSpec } from './template-spec.ts'

/** What the constructor of an SDK's `Sandbox` takes. */
export interface SandboxRecord {
  sandboxId: string
  envdVersion: string
  sandboxDomain?: string
  envdAccessToken?: string
  trafficAccessToken?: string
}

/** The part of an SDK's `Sandbox` that is used. */
export interface Handle {
  sandboxId: string
  trafficAccessToken?: string
  commands: Commands
  files: {
    write(path: string, data: ArrayBuffer, call: Call): Promise<unknown>
    read(path: string, options: Call & { format: 'bytes' }): Promise<Uint8Array>
  }
  getHost(port: number): string
}

export interface Templates {
  /** Whether a build takes a disk size. */
  sizesDisk: boolean
  /** Resolves once the template is ready. */
  build(recipe: TemplateSpec, signal: AbortSignal): Promise<void>
}

/** One vendor's SDK, as the shared connection needs it. */
export interface Client extends Pick<Access, 'apiKey' | 'sandboxUrl'> {
  /** What the names of the proxy's headers start with. */
  brand: string
  api: Api
  /** Where the vendors' control planes differ. */
  dialect: { createPath: `/${string}`; createFields?: object; snapshotFields?: object; filtersSnapshots: boolean }
  templates: Templates
  /** Makes a harmless request to a daemon, where sandboxes share a host name. */
  warmDaemon?(signal: AbortSignal): Promise<unknown>
  handleOf(record: SandboxRecord): Handle
}

/** `team/name:tag` without its team and tag. */
export const bareName = (name: string): string => name.replace(/^.*\//, '').replace(/:.*$/, '')
