import { randomBytes } from 'node:crypto'
import type { Spec } from './schemas.ts'

export const newId = (prefix: string): string => `${prefix}_${randomBytes(12).toString('hex')}`

export interface SessionRecord {
  id: string
  owner: SandboxRecord
  status: 'pending' | 'running' | 'stopped' | 'failed'
  stopReason?: string
  createdAt: number
  routes: { url: string; subdomain: string; port: number }[]
  /** Resolves to the guest's id once it has booted. */
  guest: Promise<string>
  lifetime?: NodeJS.Timeout
}

export interface SandboxRecord {
  /** Its name. */
  id: string
  spec: Spec
  createdAt: number
  /** The last is the current one. */
  sessions: SessionRecord[]
  snapshotId?: string
}

export interface SnapshotRecord {
  id: string
  session: SessionRecord
  status: 'created' | 'deleted'
  createdAt: number
  expiresAt?: number
  /** The guests' id for its files. */
  files?: string
}

export const currentSession = (sandbox: SandboxRecord): SessionRecord => sandbox.sessions.at(-1) as SessionRecord

export const isActive = ({ status }: SessionRecord): boolean => status === 'pending' || status === 'running'

/** A sandbox that the account does not hold, and that never boots. */
export function unbootedSandbox(spec: Spec): SandboxRecord {
  const sandbox: SandboxRecord = { id: spec.name ?? newId('sandbox'), spec, createdAt: Date.now(), sessions: [] }
  addSession(sandbox, new Promise(() => {}))
  return sandbox
}

export function addSession(owner: SandboxRecord, guest: Promise<string>): SessionRecord {
  const session: SessionRecord = {
    id: newId('sbx'),
    owner,
    status: 'pending',
    createdAt: Date.now(),
    routes: [],
    guest,
  }
  owner.sessions.push(session)
  return session
}
