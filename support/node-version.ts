import { UsageError } from './usage-error.ts'

export const MINIMUM_NODE = '22.19'

function rank(version: string): number {
  const [major, minor = 0] = version.split('.')
  return Number(major) * 1000 + Number(minor)
}

export function isSupportedNode(version: string): boolean {
  return rank(version) >= rank(MINIMUM_NODE)
}

// On import, so that it comes before any dependency trips over an old Node.
if (!isSupportedNode(process.versions.node)) {
  throw new UsageError(
    `vitest-sandbox-bench needs Node ${MINIMUM_NODE} or later, and this is ${process.versions.node}. Switch to a newer Node.`,
  )
}
