import { pageOf } from '../../../rehearsal/http.ts'
import { WORKDIR } from '../../local/filesystem.ts'
import { currentSession, type SandboxRecord, type SessionRecord, type SnapshotRecord } from './records.ts'

function settings({ resources: { vcpus }, region, timeout, networkPolicy }: SandboxRecord['spec']): object {
  return { vcpus, memory: vcpus * 2048, region, timeout, networkPolicy, cwd: WORKDIR }
}

export function sessionView({ id, owner, status, stopReason, createdAt }: SessionRecord): object {
  return { id, status, stopReason, ...settings(owner.spec), requestedAt: createdAt, createdAt, updatedAt: createdAt }
}

export function sandboxView(sandbox: SandboxRecord): object {
  const { id: name, spec, createdAt, snapshotId: currentSnapshotId } = sandbox
  const { id: currentSessionId, status } = currentSession(sandbox)
  const { persistent, image, tags } = spec
  const times = { createdAt, updatedAt: createdAt }
  return { name, status, persistent, image, tags, currentSessionId, currentSnapshotId, ...settings(spec), ...times }
}

export function fullView(sandbox: SandboxRecord): object {
  const session = currentSession(sandbox)
  return { sandbox: sandboxView(sandbox), session: sessionView(session), routes: session.routes }
}

export function snapshotView({ id, session, status, createdAt, expiresAt }: SnapshotRecord): object {
  const source = { sourceSessionId: session.id, region: session.owner.spec.region }
  return { id, status, ...source, sizeBytes: 0, createdAt, updatedAt: createdAt, expiresAt }
}

export function pageView<T extends { id: string }>(
  key: string,
  all: T[],
  query: URLSearchParams,
  view: (item: T) => object,
): object {
  const { items, next = null } = pageOf(all, query.get('cursor'))
  return { [key]: items.map(view), pagination: { count: items.length, next } }
}
