import { epochMs } from '../../support/clock.ts'
import type { CreateRequest, Size } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import type { Metadata } from './messages.ts'

export const CONTAINER = 'sandbox'

const DEFAULT_IMAGE = 'node:24-bookworm'
export const DEFAULT_SIZE: Size = { vcpus: 2, memoryMiB: 4096 }
/** Allows for a deadline that comes back rounded to the second. */
const ROUNDING_MS = 1000

export interface Plan {
  body: object
  /** Policy may change a shape or a deadline without an error, so this goes by the instance that was made. */
  notApplied(granted: Metadata): Record<string, string>
}

/** A create request in Namespace's terms. */
export function planCreate(request: CreateRequest): Plan {
  const { name, labels, size = DEFAULT_SIZE, image = DEFAULT_IMAGE, ports, network, from, ttlMs } = request
  if (!network) throw new ProviderError('other', 'a Namespace instance cannot be made without a network')
  if (from) throw new ProviderError('other', 'a Namespace instance cannot start from a snapshot')
  if (!Number.isInteger(size.vcpus)) {
    const advice = 'Ask for a whole number.'
    throw new ProviderError('other', `Namespace has no size of ${size.vcpus} vCPUs`, { advice })
  }
  const deadline = epochMs() + Math.ceil(ttlMs)
  const exportPorts = [...new Set(ports)].map((containerPort) => ({
    proto: 'HTTP',
    containerPort,
    httpMatchRule: [{ doesNotRequireAuth: true }],
  }))
  return {
    body: {
      shape: { virtualCpu: size.vcpus, memoryMegabytes: size.memoryMiB, machineArch: 'amd64', os: 'linux' },
      // The instance ends when its container does.
      containers: [{ name: CONTAINER, imageRef: image, args: ['sleep', 'infinity'], exportPorts }],
      labels: Object.entries(labels).map(([name, value]) => ({ name, value })),
      documentedPurpose: name,
      deadline: new Date(deadline).toISOString(),
    },
    notApplied({ shape, deadline: granted }) {
      const parts: Record<string, string> = {}
      if (size.diskGiB) parts.diskGiB = 'Namespace has no disk size to set'
      if (shape && shape.virtualCpu !== size.vcpus) parts.vcpus = `Namespace gave ${shape.virtualCpu} vCPUs`
      if (shape && shape.memoryMegabytes !== size.memoryMiB) {
        parts.memoryMiB = `Namespace gave ${shape.memoryMegabytes} MiB`
      }
      if (granted && Math.abs(Date.parse(granted) - deadline) > ROUNDING_MS) {
        const minutes = Math.round((Date.parse(granted) - deadline + ttlMs) / 60_000)
        parts.ttlMs = `the workspace's policy set the lifetime to ${minutes} min`
      }
      return parts
    },
  }
}
