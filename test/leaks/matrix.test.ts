import { hash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { daytona, e2b, modal, vercel } from '../../providers/index.ts'
import { lacksNamespaces } from '../support/programs.ts'
import { benchFile, project } from '../support/project.ts'
import { newRunId, reaperExit, SOON } from '../support/reaper.ts'
import { seedOf } from '../support/seed.ts'
import { standInFor } from '../support/stand-in.ts'

const SEED = seedOf('fault matrix')
const CLOUDS = { e2b, daytona, vercel, modal }
const FAULTS = [500, 'hang', 'lost', 429, 'lie']
const OPERATIONS = ['create', 'exec', 'destroy', 'state', 'list']
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGKILL']

const product = (first, second) => first.flatMap((a) => second.map((b) => [a, b]))

/** `pnpm faults` runs every cell. Otherwise a seed draws one cloud, and a cell of each kind for each target. */
function cells(all, target) {
  if (process.env.SANDBOX_BENCH_TEST_MATRIX === 'full') return all
  const draw = hash('sha256', `${SEED} ${target}`, 'buffer').readUInt32BE()
  return [all[draw % all.length]]
}

const TARGETS = ['fake', ...cells(Object.keys(CLOUDS), 'clouds')]

const options = { createTimeoutMs: 4000, teardownTimeoutMs: 3000 }
const files = { 'bench/a.bench.ts': benchFile('await sandbox.prove({ timeoutMs: 2000 })') }

/** A project on the target, and the target's own records. */
async function stage(target, operation, fault) {
  if (target === 'fake') {
    const p = project({ providers: `fake('a', ${JSON.stringify({ faults: { [operation]: fault } })})`, options, files })
    const calls = (name) => p.events().filter(({ event }) => event === `${name} called`).length
    const arrival = () => expect.poll(() => calls(operation) > 0 && p.live().length > 0, SOON).toBe(true)
    return { p, env: {}, remaining: () => p.live(), calls, heal: () => p.write('fake/a/healed', ''), arrival }
  }
  const { env, faults, remaining } = await standInFor(CLOUDS[target]())
  if (fault !== 'silent') faults.inject(operation, fault)
  const next = faults.next.bind(faults)
  const arrival = () =>
    new Promise((arrived) => {
      faults.next = (name) => {
        if (name === operation) arrived()
        return next(name)
      }
    })
  const p = project({ providers: `providers.${target}()`, options, files })
  return { p, env, remaining, calls: (name) => faults.calls(name), heal: () => faults.clear(), arrival }
}

describe.skipIf(lacksNamespaces()).each(TARGETS)('%s', (target) => {
  test.each(cells(product(FAULTS, OPERATIONS), target))('%s at every %s', async (fault, operation) => {
    const { p, env, remaining, calls, heal } = await stage(target, operation, fault)
    const runId = newRunId()
    const { code, provider, output } = await p.bench([], { ...env, SANDBOX_BENCH_RUN_ID: runId })

    const { leaked, unverified } = provider().teardown
    for (const id of remaining()) {
      expect([...leaked, ...unverified]).toContain(id)
      expect(output).toContain(id)
    }
    // A run stays green only if the control plane confirmed every teardown, and nothing is left.
    const harmless = ['lost destroy', 'lie state', 'lie list'].includes(`${fault} ${operation}`)
    if (!harmless) expect(code, output).toBe(1)
    if (code === 0) await expect.poll(remaining, SOON).toEqual([])
    expect(calls(operation), output).toBeGreaterThan(0)
    // A create that the plan refused made nothing, so only that one is asked for again.
    if (`${fault} ${operation}` !== '429 create') expect(calls('create')).toBeLessThanOrEqual(1)

    heal()
    await reaperExit(runId)
    expect(remaining()).toEqual([])
  })

  test.each(cells(product(SIGNALS, ['create', 'exec', 'destroy']), target))(
    '%s during %s',
    async (signal, operation) => {
      const { p, env, remaining, calls, heal, arrival } = await stage(
        target,
        operation,
        operation === 'create' ? 'silent' : 'hang',
      )
      const runId = newRunId()
      const arrived = arrival()
      const { child, done } = p.start(['bench'], { ...env, SANDBOX_BENCH_RUN_ID: runId })
      await arrived
      process.kill(-child.pid, signal)
      heal()
      const { code } = await done

      await reaperExit(runId)
      expect(remaining()).toEqual([])
      expect(calls('create')).toBe(1)
      const { run, provider } = p.reports(code)
      expect(run.status).toBe('partial')
      expect(provider().teardown.unverified).toHaveLength(1)
    },
  )
})
