import type { Call, CreateRequest, Labels, Listed } from '../../contract.ts'
import type { Access } from './access.ts'
import type { Commands } from './command.ts'
import type { TemplateSpec } from './template-spec.ts'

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

/** What an SDK's `ApiClient` resolves to. */
export interface Answer<T> {
  data?: T
  error?: unknown
  response: Response
}

export interface Templates {
  /** Whether a build takes a disk size. */
  sizesDisk: boolean
  alias(name: string, signal: AbortSignal): Promise<Answer<{ templateID: string }>>
  get(id: string, signal: AbortSignal): Promise<Answer<{ builds: { status: string; createdAt: string }[] }>>
  /** Resolves once the template is ready. */
  build(recipe: TemplateSpec, signal: AbortSignal): Promise<void>
}

interface Snapshot {
  snapshotId: string
  names: string[]
}

/** One vendor's SDK, as the shared connection needs it. */
export interface Client extends Pick<Access, 'apiKey' | 'sandboxUrl'> {
  /** What the names of the proxy's headers start with. */
  brand: string
  /** The longest lifetime to ask for, with the reason. */
  lifetime?: { ms: number; reason: string }
  templates: Templates
  /** Makes a harmless request to the control plane and to a daemon. */
  warm(template: string, signal: AbortSignal): Promise<unknown>
  create(template: string, request: Pick<CreateRequest, 'labels' | 'network' | 'ttlMs' | 'signal'>): Promise<Handle>
  /** From the sandbox's record, since `Sandbox.connect` would resume a paused one and extend its lifetime. */
  attach(id: string, signal: AbortSignal): Promise<Handle>
  kill(id: string, signal: AbortSignal): Promise<unknown>
  exists(id: string, signal: AbortSignal): Promise<boolean>
  /** Running and paused ones. */
  list(metadata: Labels | undefined, signal: AbortSignal): Promise<Listed[]>
  snapshot(id: string, name: string, signal: AbortSignal): Promise<string>
  deleteSnapshot(id: string, signal: AbortSignal): Promise<unknown>
  /** Those with this id or name, or all of them. */
  snapshots(reference: string | undefined, signal: AbortSignal): Promise<Snapshot[]>
}

/** `team/name:tag` without its team and tag. */
export const bareName = (name: string): string => name.replace(/^.*\//, '').replace(/:.*$/, '')
