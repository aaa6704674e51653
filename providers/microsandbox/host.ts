import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync } from 'node:fs'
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

const NO_VIRTUALISATION = 'This machine has no virtualisation'
const ENABLE = 'Enable it in the firmware, or nested virtualisation in a VM.'

/** The device may be there with no driver behind it, or with one that emulates and runs only its own guest kernels. */
function requireKvm(arch: string, root: string): void {
  if (arch === 'x64' && !/^flags.* (vmx|svm)\b/m.test(readFileSync(`${root}/proc/cpuinfo`, 'utf8')))
    throw new UsageError(`${NO_VIRTUALISATION}: its processor shows neither VT-x nor AMD-V. ${ENABLE}`)
  try {
    closeSync(openSync(`${root}/dev/kvm`, 'r+'))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'EACCES') throw new UsageError('It may not open /dev/kvm. Join the kvm group.')
    throw new UsageError(`${NO_VIRTUALISATION}: opening /dev/kvm gave ${code}. ${ENABLE}`)
  }
}

export function requireHypervisor({ platform, arch }: { platform: string; arch: string } = process, root = ''): void {
  if (platform === 'linux') requireKvm(arch, root)
  else if (platform !== 'darwin' || arch !== 'arm64')
    throw new UsageError('It needs Linux with KVM, or macOS on Apple silicon.')
  else if (spawnSync('/usr/sbin/sysctl', ['-n', 'kern.hv_support'], { encoding: 'utf8' }).stdout?.trim() === '0')
    throw new UsageError(`${NO_VIRTUALISATION}: kern.hv_support is off, as it is in most virtual Macs.`)
}
