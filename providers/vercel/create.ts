import type { Sandbox } from '@vercel/sandbox'
import type { CreateRequest } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { maxLifetimeMs, type VercelOptions } from './options.ts'

const MIB_PER_VCPU = 2048

export interface Plan {
  params: NonNullable<Parameters<typeof Sandbox.create>[0]>
  notApplied: Record<string, string>
}

/** A create request in Vercel's terms, and the parts of it that have none. */
export function planCreate(request: CreateRequest, options: VercelOptions): Plan {
  const { name, size, image, ports, network, from, ttlMs, signal } = request
  if (size && !Number.isInteger(size.vcpus)) {
    throw new ProviderError('other', `Vercel has no size of ${size.vcpus} vCPUs`, { advice: 'Ask for a whole number.' })
  }
  const longest = maxLifetimeMs(options)
  const notApplied: Record<string, string> = {}
  if (size && size.memoryMiB !== size.vcpus * MIB_PER_VCPU) {
    notApplied.memoryMiB = `Vercel gives ${MIB_PER_VCPU} MiB per vCPU, so ${size.vcpus * MIB_PER_VCPU} MiB`
  }
  if (size?.diskGiB) notApplied.diskGiB = 'Vercel has no disk size to set'
  if (ttlMs > longest) notApplied.ttlMs = `the plan ends a sandbox after ${longest / 60_000} minutes`
  const common = {
    name,
    ports,
    region: options.region,
    resources: size && { vcpus: size.vcpus },
    timeout: Math.ceil(Math.min(ttlMs, longest)),
    // Otherwise every stop, the lifetime's included, leaves a billed snapshot.
    persistent: false,
    networkPolicy: network ? undefined : ('deny-all' as const),
    signal,
  }
  // A snapshot carries the image that its source had.
  const params = from ? { ...common, source: { type: 'snapshot' as const, snapshotId: from } } : { ...common, image }
  return { params, notApplied }
}
