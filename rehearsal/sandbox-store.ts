import type { Labels } from '../providers/contract.ts'
import type { LocalSandboxes } from './local-sandboxes.ts'

export interface StoredSandbox<Data> {
  id: string
  labels: Labels
  /** `stopped` has no guest and still counts as remaining, like an archived or paused sandbox. */
  phase: 'booting' | 'running' | 'stopped' | 'ending' | 'gone'
  /** Its guest's id, once booted. */
  guest: Promise<string>
  createdAt: Date
  /** The vendor's own fields. */
  data: Data
}

export interface StoreRequest<Data> extends Pick<StoredSandbox<Data>, 'id' | 'labels' | 'data'> {
  network?: boolean
  /** A snapshot's id, as given to `snapshot`. */
  from?: string
  ttlMs?: number
  /** What the end of its lifetime does. Default: `destroy`. */
  onExpiry?: 'destroy' | 'stop'
  /** It stays `booting` at least this long. */
  bootMs?: number
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** A stand-in's own records of its sandboxes and snapshots. A record stays after it is gone, as many vendors' do. */
export class SandboxStore<Data> {
  readonly records = new Map<string, StoredSandbox<Data>>()
  /** The guest snapshot behind each of the vendor's snapshot ids. */
  readonly snapshots = new Map<string, string>()
  readonly #localSandboxes: LocalSandboxes

  constructor(localSandboxes: LocalSandboxes) {
    this.#localSandboxes = localSandboxes
  }

  /** Returns at once, with the machine booting. */
  add({ network, from, ttlMs, onExpiry = 'destroy', bootMs = 0, ...fields }: StoreRequest<Data>): StoredSandbox<Data> {
    const boot = this.#localSandboxes.create({ network, from: from && this.snapshots.get(from) })
    const guest = Promise.all([boot, pause(bootMs)]).then(([id]) => id)
    const machine: StoredSandbox<Data> = { ...fields, guest, phase: 'booting', createdAt: new Date() }
    const settle = (phase: 'running' | 'gone') => (): void => {
      if (machine.phase === 'booting') machine.phase = phase
    }
    guest.then(settle('running'), settle('gone'))
    if (ttlMs) setTimeout(() => void this[onExpiry](machine), Math.min(ttlMs, 2 ** 31 - 1)).unref()
    this.records.set(machine.id, machine)
    return machine
  }

  async stop(machine: StoredSandbox<Data>): Promise<void> {
    if (machine.phase === 'ending' || machine.phase === 'gone') return
    machine.phase = 'stopped'
    await this.#release(machine)
  }

  /** It is `ending` for `afterMs`, and then gone. */
  async destroy(machine: StoredSandbox<Data>, afterMs = 0): Promise<void> {
    if (machine.phase === 'gone') return
    machine.phase = 'ending'
    await Promise.all([this.#release(machine), pause(afterMs)])
    machine.phase = 'gone'
  }

  async snapshot(machine: StoredSandbox<Data>, id: string): Promise<void> {
    this.snapshots.set(id, await this.#localSandboxes.snapshot(await machine.guest))
  }

  async deleteSnapshot(id: string): Promise<void> {
    const snapshot = this.snapshots.get(id)
    if (snapshot) await this.#localSandboxes.deleteSnapshot(snapshot)
    this.snapshots.delete(id)
  }

  remaining(): string[] {
    const live = [...this.records.values()].filter(({ phase }) => phase !== 'gone')
    return [...live.map(({ id }) => id), ...this.snapshots.keys()]
  }

  /** A guest that never booted has nothing to release, and one that resists is left to the stand-in's close. */
  #release({ guest }: StoredSandbox<Data>): Promise<void> {
    return guest.then((id) => this.#localSandboxes.destroy(id)).catch(() => undefined)
  }
}
