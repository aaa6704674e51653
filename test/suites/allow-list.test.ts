import { describe, expect, test } from 'vitest'
import { whyBlocked } from '../../fixtures/downloads/allow-list.ts'
import { defaultProbeUrl } from '../../fixtures/sandbox/outbound.ts'
import { PINS } from '../../fixtures/toolchain/pins.ts'
import { daytona } from '../../providers/index.ts'
import { loadProvider } from '../../providers/load.ts'
import { project, REPO } from '../support/project.ts'

describe("Daytona's allow-list", async () => {
  const [entry, open] = await Promise.all([daytona(), daytona({ plan: 'tier-3' })].map((e) => loadProvider(e, '/')))

  test.for([
    ['https://github.com/a/b.git', true],
    ['git@GitHub.com:a/b.git', true],
    ['http://deb.debian.org/debian', true],
    ['file:///mirror', true],
    ['127.0.0.1', true],
    ['https://two.levels.debian.org/', false],
    ['https://github.com@mirror.invalid/', false],
    [PINS.channel, false],
  ])('%s: %s', ([address, allowed]) => {
    expect(whyBlocked(entry, address) === undefined).toBe(allowed)
    expect(whyBlocked(open, address)).toBeUndefined()
  })

  test('the probe is of a listed host', () => {
    expect(whyBlocked(entry, defaultProbeUrl(entry))).toBeUndefined()
    expect(whyBlocked(entry, defaultProbeUrl(open))).toMatch(/daytona's tier-1 plan.*example\.com.*`plan`/)
  })
})

test("a mirror outside the plan's hosts is an unmet need that names the plan, and pinned files are relayed", async () => {
  const module = `import fake from '${REPO}/test/support/fake-provider.ts'
    export default { ...fake, plans: { free: {} }, traits: { allowedHosts: ['listed.invalid'] } }`
  const bench = `import { expect, test } from 'vitest-sandbox-bench'
    import { gitRemote, pipArguments } from '${REPO}/fixtures/downloads/mirrors.ts'
    import { whyRelayed } from '${REPO}/fixtures/downloads/relay.ts'
    import { UnmetNeed } from '${REPO}/fixtures/failures.ts'
    test('hosts', async ({ sandbox }) => {
      await sandbox.prove()
      await expect(pipArguments(sandbox)).rejects.toThrow(/free plan.*pip.invalid/)
      await expect(gitRemote(sandbox, { url: 'https://git.invalid/a' })).rejects.toBeInstanceOf(UnmetNeed)
      expect(await gitRemote(sandbox, { url: 'https://listed.invalid/a' })).toBe('https://listed.invalid/a')
      expect(await whyRelayed('https://files.invalid/a')).toContain('free plan')
    })`
  const p = project({
    providers: `{ ...fake('a'), module: './listed.ts' }`,
    options: { mirrors: { pip: 'https://pip.invalid/simple' } },
    files: { 'listed.ts': module, 'bench/a.bench.ts': bench },
  })
  const { provider, output } = await p.bench()
  expect(provider().tests, output).toMatchObject([{ outcome: 'passed' }])
})
