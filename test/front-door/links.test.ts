import { expect, test, vi } from 'vitest'
import { settings } from '../../fixtures/settings.ts'
import { loadProvider } from '../../providers/load.ts'
import { linksToScan } from '../../suites/front-door/fixtures.ts'

vi.mock('../../fixtures/settings.ts', () => ({ settings: vi.fn() }))
vi.mock('../../providers/load.ts', () => ({ loadProvider: vi.fn() }))

const OWN = { site: 'https://acme.test', docs: 'https://acme.test/docs', api: 'https://api.acme.test' }
const HERE = 'http://127.0.0.1:1'

function linksFor(override, rehearsal) {
  vi.mocked(settings).mockReturnValue({ entry: { name: 'acme', rehearsal }, frontDoor: { links: { acme: override } } })
  vi.mocked(loadProvider).mockResolvedValue({ definition: { links: OWN } })
  return linksToScan()
}

test("the user's addresses replace the provider's, one by one", async () => {
  expect(await linksFor({ docs: HERE })).toEqual({ ...OWN, docs: HERE })
})

test('a rehearsal scans only when every address is on loopback', async () => {
  const local = { site: HERE, docs: HERE, api: HERE }
  expect(await linksFor(undefined, {})).toMatch(/rehearsal contacts no vendor/)
  expect(await linksFor({ site: HERE, docs: HERE }, {})).toMatch(/api.acme.test is not on loopback/)
  expect(await linksFor(local, {})).toEqual(local)
})
