import { expect, test } from 'vitest'
import { PLANS } from '../../../providers/daytona/plans.ts'
import { STOCK_SIZES } from '../../../providers/daytona/stock.ts'
import { daytona } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { COMMON_SIZE, capacity } from '../../../providers/quota.ts'
import { call } from '../../support/stand-in.ts'
import { open } from './support.ts'

test('Tier 1 refuses a full pool, a size and a rate, each in its own way', async () => {
  const { create, connection, standIn } = await open(daytona(), {}, 'tier-1')
  await Promise.all([create({ size: COMMON_SIZE }), create({ size: COMMON_SIZE })])
  await expect(create({ size: COMMON_SIZE })).rejects.toMatchObject({
    kind: 'quota',
    lasting: false,
    message: expect.stringMatching(/400: Total memory limit exceeded.* 10GiB.*POST \/api\/sandbox.*`plan`/),
  })
  const size = { ...COMMON_SIZE, diskGiB: 40 }
  await expect(connection.prepare(call({ size }))).rejects.toMatchObject({ kind: 'quota', lasting: true })
  standIn.limits.quota.rates = [{ creates: 2, perMs: 600_000 }]
  const { kind, retryAfterMs } = await create().catch((error) => error)
  expect([kind, retryAfterMs > 400_000]).toEqual(['rate-limit', true])
  expect(standIn.limits.refusals).toHaveLength(3)
})

test.for(Object.keys(PLANS))('%s: as many as we allow of a size with no disk figure fit the disk', async (plan) => {
  const { quota } = await loadProvider(daytona({ plan }), '/')
  for (const { diskGiB, ...size } of Object.values(STOCK_SIZES)) {
    expect(capacity(quota, size) * diskGiB).toBeLessThanOrEqual(PLANS[plan].diskGiB)
  }
})

test('no mix of stock sizes within the memory of Tier 1, the default, overfills its disk', async () => {
  const { quota, plan } = await loadProvider(daytona(), '/')
  const diskPerMiB = Math.max(...Object.values(STOCK_SIZES).map(({ diskGiB, memoryMiB }) => diskGiB / memoryMiB))
  expect([plan, quota.memoryMiB * diskPerMiB <= quota.diskGiB]).toEqual(['tier-1', true])
})
