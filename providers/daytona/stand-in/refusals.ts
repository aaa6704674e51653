import { Refusal } from '../../../rehearsal/http.ts'
import type { Breach } from '../../../rehearsal/plan-limits.ts'
import type { Size } from '../../contract.ts'

const NAMES = { vcpus: 'CPU', memoryMiB: 'memory', diskGiB: 'disk' }

export function sizeOf({ cpu, memory, disk }: { cpu: number; memory: number; disk: number }): Size {
  return { vcpus: cpu, memoryMiB: memory * 1024, diskGiB: disk }
}

/** In the words of Daytona's server, for which a full pool is a bad request. */
export function refusalOf({ limit, allowed, resource = 'vcpus', retryAfterMs = 0 }: Breach, size: Size): Refusal {
  if (limit === 'rate') {
    const wait = { 'Retry-After-sandbox-create': String(Math.ceil(retryAfterMs / 1000)) }
    return new Refusal(429, 'Rate limit exceeded', undefined, wait)
  }
  const over = limit in NAMES ? (limit as keyof typeof NAMES) : resource
  const shown = (amount: number, unit: string): string =>
    over === 'vcpus' ? String(amount) : `${over === 'memoryMiB' ? amount / 1024 : amount}${unit}`
  if (limit !== 'size') {
    return new Refusal(400, `Total ${NAMES[over]} limit exceeded. Maximum allowed: ${shown(allowed, 'GiB')}.`)
  }
  const name = NAMES[over].replace(/^./, (letter) => letter.toUpperCase())
  const request = `${name} request ${shown(size[over] ?? 0, 'GB')}`
  return new Refusal(400, `${request} exceeds maximum allowed per sandbox (${shown(allowed, 'GB')}).`)
}
