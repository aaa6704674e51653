import { hash, randomBytes } from 'node:crypto'
import type { Labels, ListedSnapshot } from '../contract.ts'
import { EXPIRY_LABEL, OWNER_LABEL, RUN_LABEL } from '../labels.ts'

const NAME = /^bench-([0-9a-f]{16})-([0-9a-f]{10}-[0-9a-f]{6})-(\d{13,16})-[0-9a-f]{4}$/

/** A run's id may be as long as a whole name. */
const digestOf = (runId: string): string => hash('sha256', runId).slice(0, 16)

/** Most vendors give a snapshot a name and no labels, so the name carries our three. */
export function snapshotName(labels: Labels): string {
  const parts = [digestOf(labels[RUN_LABEL] ?? ''), labels[OWNER_LABEL], labels[EXPIRY_LABEL]]
  return ['bench', ...parts, randomBytes(2).toString('hex')].join('-')
}

/** A snapshot's labels, from its name if that is ours. A run that is not among `runIds` goes by its digest. */
export function snapshotLabels({ name = '', labels = {} }: ListedSnapshot, runIds: string[]): Labels {
  const [, digest, owner, expiry] = NAME.exec(name) ?? []
  if (!digest || !owner || !expiry) return labels
  const runId = runIds.find((each) => digestOf(each) === digest) ?? labels[RUN_LABEL] ?? `#${digest}`
  return { [RUN_LABEL]: runId, [OWNER_LABEL]: owner, [EXPIRY_LABEL]: expiry }
}
