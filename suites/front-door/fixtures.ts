import { test as base, type TestAPI } from 'vitest'
import { beginExecution, type Execution } from '../../fixtures/execution.ts'
import type { Recorder } from '../../fixtures/record.ts'
import { settings } from '../../fixtures/settings.ts'
import type { Links } from '../../providers/contract.ts'
import { loadProvider } from '../../providers/load.ts'
import { isLoopback } from '../../support/addresses.ts'
import type { Scan } from './document.ts'
import { addressesOf, scan } from './scan.ts'

/** The addresses to scan for this file's provider, or the reason why there are none. */
export async function linksToScan(): Promise<Links | string> {
  const { entry, root, frontDoor } = settings()
  const given = { ...(await loadProvider(entry, root)).definition.links, ...frontDoor.links[entry.name] }
  const site = given.site ?? given.docs
  if (!site) return `${entry.name} has no site to scan. Give it one in frontDoor.links.`
  const links = { ...given, site, docs: given.docs ?? site }
  const remote = addressesOf(links).find((url) => !isLoopback(URL.parse(url)?.hostname ?? ''))
  return entry.rehearsal && remote ? `A rehearsal contacts no vendor, and ${remote} is not on loopback.` : links
}

interface Fixtures {
  scan: Scan
  execution: Execution
  record: Recorder
}

/** Vitest's own `test`, and not ours, which would connect to the provider and so need its key. */
export function testWithScan(links: Links): TestAPI<Fixtures> {
  return base.extend<Fixtures>({
    execution: ({ task, skip, onTestFinished }, use) => use(beginExecution({ task, skip, onTestFinished })),

    // The findings reach the run document even if the test then fails.
    scan: async ({ execution }, use) => {
      const result = await scan(links)
      execution.evidence.findings.frontDoor = result
      await use(result)
    },

    record: ({ execution }: Pick<Fixtures, 'execution'>, use: (record: Recorder) => Promise<void>) =>
      use(execution.samples.recorder()),
  })
}
