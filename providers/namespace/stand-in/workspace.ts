import type { z } from 'zod'
import type { Guests } from '../../../rehearsal/guests.ts'
import { Refusal } from '../../../rehearsal/http.ts'
import { type Machine, Machines } from '../../../rehearsal/machines.ts'
import type { createSchema } from './schemas.ts'

export type Instance = Machine<z.infer<typeof createSchema> & { failed: boolean }>

const STATUS = {
  booting: 'CREATING',
  running: 'RUNNING',
  stopped: 'SUSPENDED',
  ending: 'DESTROYING',
  gone: 'DESTROYED',
} as const

export function statusOf({ phase, data }: Instance): string {
  return data.failed && phase === 'stopped' ? 'ERROR' : STATUS[phase]
}

export function metadataOf(instance: Instance): object {
  const { shape, labels, documentedPurpose, deadline } = instance.data
  const { id: instanceId, createdAt } = instance
  return { instanceId, createdAt, deadline, documentedPurpose, shape, labels, status: statusOf(instance) }
}

/** One workspace's instances, and the habits that a test may change. */
export class Workspace extends Machines<Instance['data']> {
  readonly habits = {
    bootMs: 30,
    destroyMs: 30,
    /** New instances end in `ERROR`, as with an image that cannot be pulled. */
    failToBoot: false,
    maxLifetimeMs: 24 * 3_600_000,
    maxInstances: Number.POSITIVE_INFINITY,
    commandEndpoint: '',
  }
  readonly guests: Guests

  constructor(guests: Guests) {
    super(guests)
    this.guests = guests
  }

  get(id: string): Instance {
    const instance = this.records.get(id)
    if (instance) return instance
    throw new Refusal(404, `instance ${id} was not found`, 'not_found')
  }
}
