import { expect, test } from 'vitest'
import { removable, removeAndConfirm } from '../../../cleanup/teardown.ts'
import { daytona, daytonaVm } from '../../../providers/index.ts'
import { lacksNamespaces } from '../../support/programs.ts'
import { call, createRequest } from '../../support/stand-in.ts'
import { open, second } from './support.ts'

const size = { vcpus: 4, memoryMiB: 8192, diskGiB: 40 }

test('prepare builds one snapshot for a class and size, whoever asks, and create builds none', async () => {
  const { connection, standIn, sent } = await open(daytonaVm())
  const other = await second(standIn, daytonaVm())
  await Promise.all([connection, connection, other].map((each) => each.prepare(call({ size }))))
  const built = [...standIn.account.snapshots.values()].filter(({ view }) => !view.general)
  expect(built).toMatchObject([{ view: { state: 'active', sandboxClass: 'linux-vm', cpu: 4, mem: 8, disk: 40 } }])
  expect(built[0].view.name).toMatch(/^sandbox-bench-vm-4x8x40-[0-9a-f]{10}$/)

  standIn.requests.length = 0
  await connection.prepare(call({ size }))
  expect(await connection.create(createRequest({ size }))).not.toHaveProperty('notApplied')
  expect(standIn.requests[0].on).toBe('POST /api/sandbox')

  built[0].view.state = 'inactive'
  await (await second(standIn, daytonaVm())).prepare(call({ size }))
  expect([built[0].view.state, sent('POST /api/snapshots')]).toEqual(['active', []])
})

test('a build that fails or is refused says why, and can be tried again', async () => {
  const { connection, behaviour, standIn } = await open()
  await expect(connection.prepare(call({ image: 'debian:latest' }))).rejects.toThrow('fixed tag')
  behaviour.failing = 'build'
  await expect(connection.prepare(call({ size }))).rejects.toThrow('could not be pulled')
  behaviour.failing = undefined
  await connection.prepare(call({ size }))
  expect([...standIn.account.snapshots.values()].filter(({ view }) => !view.general)).toHaveLength(1)
})

test('what a snapshot cannot honour is refused or reported', async () => {
  const { connection, standIn } = await open(daytona({ snapshot: 'daytona-small' }))
  const { notApplied } = await connection.create(createRequest({ size, image: 'debian:13' }))
  expect(notApplied).toEqual({ size: expect.stringContaining('1 vCPU'), image: expect.any(String) })
  await expect(connection.create(createRequest({ from: 'daytona-vm-small' }))).rejects.toThrow('class linux-vm')
  const prepare = async (entry) => (await second(standIn, entry)).prepare(call())
  await expect(prepare(daytonaVm({ snapshot: 'daytona-small' }))).rejects.toThrow('class container')
  await expect(prepare(daytona({ snapshot: 'absent' }))).rejects.toThrow('does not exist')
})

for (const entry of [daytona(), daytonaVm()]) {
  test.skipIf(lacksNamespaces())(`${entry.name}: a snapshot is restorable at once, found and deleted`, async () => {
    const { connection, create, standIn, behaviour } = await open(entry)
    const source = await create()
    await connection.exec(source, 'echo kept > file', call())
    behaviour.delayMs = 70
    const { id } = await connection.snapshot(source, call({ name: 'saved' }))
    behaviour.delayMs = 10
    const restored = await create({ from: id })
    expect((await connection.exec(restored, 'cat file', call())).stdout).toBe('kept\n')
    expect([await connection.findSnapshot('saved', call()), await connection.findSnapshot('x', call())]).toEqual([
      id,
      undefined,
    ])
    for (const each of [source, restored]) await removeAndConfirm(removable(connection, 'sandbox', each), 10_000)
    expect((await removeAndConfirm(removable(connection, 'snapshot', id), 10_000)).fate).toBe('confirmed')
    await connection.deleteSnapshot(id, call())
    expect(standIn.remaining()).toEqual([])
  })
}

test('a snapshot that is accepted and never made is a failure', async () => {
  const { connection, create, faults } = await open()
  faults.inject('snapshot', 'lie')
  await expect(connection.snapshot(await create(), call({ name: 'saved' }))).rejects.toThrow('never appeared')
})

test.for([
  [daytona(), { vcpus: 2, memoryMiB: 4096 }, /^daytona-medium$/],
  [daytonaVm(), { vcpus: 4, memoryMiB: 8192, diskGiB: 10 }, /^daytona-vm-large$/],
  [daytona(), { vcpus: 2, memoryMiB: 4096, diskGiB: 5 }, /^sandbox-bench-container-2x4x5-/],
])('a stock snapshot is used where it has just the size: %#', async ([entry, size, snapshot]) => {
  const { connection, sent } = await open(entry)
  expect(await connection.create(createRequest({ size }))).not.toHaveProperty('notApplied')
  expect(sent('POST /api/sandbox')[0].snapshot).toMatch(snapshot)
})
