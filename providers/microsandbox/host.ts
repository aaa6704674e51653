import { accessSync, constants } from 'node:fs'
import { createRequire } from 'node:module'
import { UsageError } from '../../support/usage-error.ts'

const ABI: Partial<Record<NodeJS.Platform, string>> = { linux: '-gnu', win32: '-msvc' }

/** The addon is an optional dependency of the SDK, so a package manager leaves it out without failing. */
export function requireAddon(): void {
  const addon = `@superradcompany/microsandbox-${process.platform}-${process.arch}${ABI[process.platform] ?? ''}`
  try {
    createRequire(createRequire(import.meta.url).resolve('microsandbox')).resolve(`${addon}/package.json`)
  } catch {
    throw new UsageError(
      `The SDK's native addon, ${addon}, is not installed. Install again under Node 22 or later, with optional dependencies.`,
    )
  }
}

export function requireHypervisor({ platform, arch }: { platform: string; arch: string } = process): void {
  if (platform === 'darwin' && arch === 'arm64') return
  if (platform !== 'linux') throw new UsageError('It needs Linux with KVM, or macOS on Apple silicon.')
  try {
    accessSync('/dev/kvm', constants.R_OK | constants.W_OK)
  } catch {
    throw new UsageError('It needs access to /dev/kvm. Enable virtualization, and join the kvm group.')
  }
}
