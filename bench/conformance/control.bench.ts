import { defaultProbeUrl, probeUrl } from '../../fixtures/sandbox/outbound.ts'
import { settings } from '../../fixtures/settings.ts'
import { expect, needs, test } from '../../index.ts'
import type { Call, Labels } from '../../providers/contract.ts'
import { snapshotLabels } from '../../providers/kit/snapshot-names.ts'
import { ownerLabels, RUN_LABEL } from '../../providers/labels.ts'

const call = (): Call => ({ signal: AbortSignal.timeout(settings().teardownTimeoutMs) })

test('state: live, then gone; destroying twice is no error; an unknown id is gone', async ({ sandbox, provider }) => {
  const { connection } = provider
  await sandbox.prove()
  expect(await connection.state(sandbox.id, call())).toBe('live')
  // An id of the vendor's own form, which it has never issued.
  const unknown = sandbox.id.replace(/.{6}$/, (end) => end.replace(/[^-]/g, (letter) => (letter === '0' ? '1' : '0')))
  expect(await connection.state(unknown, call())).toBe('gone')

  await sandbox.destroy()
  await connection.destroy(sandbox.id, call())
  const late = await sandbox.exec('true', { timeoutMs: 5000 }).catch(() => undefined)
  expect(late?.exitCode, 'a command succeeded in a destroyed sandbox').not.toBe(0)
  expect(await connection.state(sandbox.id, call())).toBe('gone')
})

test('list: every page, with labels, and only those that carry all of them', async ({
  provision,
  provisioner,
  provider,
  nonce,
}) => {
  const length = Math.min(settings().burst, provisioner.capacity())
  const made = await Promise.all(Array.from({ length }, () => provision()))
  const labels = ownerLabels(settings())
  const expected = made.map(({ id }) => ({ id, labels: expect.objectContaining(labels) }))
  await expect
    .poll(() => provider.connection.list(labels, call()), { timeout: settings().teardownTimeoutMs, interval: 500 })
    .toEqual(expect.arrayContaining(expected.map((each) => expect.objectContaining(each))))

  for (const key of Object.keys(labels))
    expect(await provider.connection.list({ ...labels, [key]: nonce }, call())).toEqual([])
  // `sweep` asks for everything, and goes by the labels.
  const ours = (await provider.connection.list({}, call())).filter(
    (each) => each.labels[RUN_LABEL] === settings().runId,
  )
  expect(ours.map(({ id }) => id)).toEqual(expect.arrayContaining(made.map(({ id }) => id)))
})

test(
  'ingress: two sandboxes serve the same port apart',
  needs({ ports: [8000], tools: ['python3'] }),
  async ({ provision }) => {
    const pair = [await provision(), await provision()]
    for (const sandbox of pair) {
      await sandbox.writeFile('id', sandbox.id)
      await sandbox.waitForPort(8000, { process: await sandbox.start('python3 -m http.server 8000') })
    }
    for (const sandbox of pair) expect(await (await sandbox.fetch(8000, '/id')).text()).toBe(sandbox.id)
  },
)

test(
  'snapshots: outlive their source, restore, and are deleted',
  needs({ capabilities: ['snapshots'] }),
  async ({ sandbox, provision, provider, nonce }) => {
    await sandbox.writeFile('kept', nonce)
    const snapshot = await sandbox.snapshot()
    const listSnapshots = provider.connection.listSnapshots?.bind(provider.connection)
    if (listSnapshots) {
      // `sweep` goes by what the listing says of a snapshot's owner.
      const labelsOfListed = async (): Promise<Labels[]> =>
        (await listSnapshots(call()))
          .filter(({ id }) => id === snapshot.id)
          .map((each) => snapshotLabels(each, [settings().runId]))
      await expect
        .poll(labelsOfListed, { timeout: settings().teardownTimeoutMs, interval: 500 })
        .toEqual([expect.objectContaining(ownerLabels(settings()))])
    }
    await sandbox.destroy()
    const restored = await provision({ from: snapshot })
    expect(await restored.readText('kept')).toBe(nonce)
    await restored.destroy()
    await snapshot.delete()
    await provider.connection.deleteSnapshot?.(snapshot.id, call())
    await expect(provision({ from: snapshot })).rejects.toThrow()
  },
)

const probe = probeUrl()

test(
  'no-network: blocks an address that a normal sandbox reaches',
  needs({ capabilities: probe ? ['no-network'] : ['no-network', 'internet'], tools: ['python3'] }),
  async ({ sandbox, provision, provider }) => {
    const program = `import sys, urllib.request
try: urllib.request.urlopen(sys.argv[1], timeout=10); print('reached')
except OSError: print('blocked')`
    const url = probe ?? defaultProbeUrl(provider)
    expect((await sandbox.$`python3 -c ${program} ${url}`).stdout, `the control could not reach ${url}`).toBe(
      'reached\n',
    )
    // Restored where that is possible, in case Python had to be installed.
    const from = sandbox.can('snapshots') ? await sandbox.snapshot() : undefined
    const sealed = await provision({ network: false, from })
    expect((await sealed.$`python3 -c ${program} ${url}`).stdout).toBe('blocked\n')
  },
)
