import { UsageError } from './usage-error.ts'

export const MINIMUM_NODE = '22.19'

export function isSupportedNode(version: string): boolean {
  return version.localeCompare(MINIMUM_NODE, 'en', { numeric: true }) >= 0
}

// On import, so that it comes before any dependency trips over an old Node.
if (!isSupportedNode(process.versions.node)) {
  throw new UsageError(
    `vitest-sandbox-bench needs Node ${MINIMUM_NODE} or later, and this is ${process.versions.node}. Switch to a newer Node.`,
  )
}
