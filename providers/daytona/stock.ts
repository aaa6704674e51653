import type { Size } from '../contract.ts'

/** The sizes of Daytona's own snapshots, which need no build, and may have a warm pool where one of ours has none. */
export const STOCK_SIZES: Record<'small' | 'medium' | 'large', Required<Size>> = {
  small: { vcpus: 1, memoryMiB: 1024, diskGiB: 3 },
  medium: { vcpus: 2, memoryMiB: 4096, diskGiB: 8 },
  large: { vcpus: 4, memoryMiB: 8192, diskGiB: 10 },
}

/** The stock snapshot of just this size. A larger disk than was asked for would use quota that nobody counted. */
export function stockSnapshot(kind: 'container' | 'vm', size: Size = STOCK_SIZES.small): string | undefined {
  const [name] =
    Object.entries(STOCK_SIZES).find(
      ([, { vcpus, memoryMiB, diskGiB }]) =>
        vcpus === size.vcpus && memoryMiB === size.memoryMiB && diskGiB === (size.diskGiB ?? diskGiB),
    ) ?? []
  return name && `daytona-${kind === 'vm' ? 'vm-' : ''}${name}`
}
