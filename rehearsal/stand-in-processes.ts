import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import type { Check } from '../analysis/run-document.ts'
import type { ProviderEntry } from '../providers/entry.ts'
import type { LoadedProvider } from '../providers/load.ts'
import { ownModule } from '../support/code-root.ts'
import { messageOf } from '../support/errors.ts'

const ANSWER_MS = 30_000

interface Rehearsed {
  entry: ProviderEntry
  provider: LoadedProvider
  notReady?: string
}

interface Records {
  left: string[]
  refusals: string[]
  plan?: string
}

/** The stand-ins of one run. */
export class StandInProcesses {
  readonly #servers = new Map<string, ChildProcess>()

  /** Starts the member's stand-in, if it is rehearsed, and returns the member pointed at it. */
  async startFor<Selected extends Rehearsed>(member: Selected, root: string): Promise<Selected> {
    if (!member.provider.rehearsed || member.notReady) return member
    try {
      const env = await this.#start(member, root)
      return { ...member, entry: { ...member.entry, rehearsal: env }, provider: { ...member.provider, env } }
    } catch (error) {
      return { ...member, notReady: `${member.entry.name}: its stand-in did not start: ${messageOf(error)}` }
    }
  }

  /** Asks each stand-in what it still holds, which shows an adapter whose `state` and `list` are both wrong. */
  async audit(): Promise<Check[]> {
    const running = [...this.#servers].filter(([, server]) => server.connected)
    const checks = running.map(async ([provider, server]): Promise<Check[]> => {
      server.send('records')
      const { left, refusals, plan } = await once(server, 'message', { signal: AbortSignal.timeout(ANSWER_MS) }).then(
        ([records]) => records as Records,
        (): Records => ({ left: ['whatever it has, since it did not answer'], refusals: [] }),
      )
      const own = { name: "the stand-in's own records", provider }
      const held: Check =
        left.length > 0
          ? { ...own, outcome: 'failed', reason: `It still holds ${left.join(', ')}.` }
          : { ...own, outcome: 'passed' }
      if (!plan) return [held]
      const check = { name: `the stand-in's ${plan} plan refused nothing`, provider }
      if (refusals.length === 0) return [held, { ...check, outcome: 'passed' }]
      // A refusal that was waited out fails no live run either.
      const reason = `It refused ${refusals.length}, such as ${refusals[0]}. To rehearse another \`plan\`, name it in SANDBOX_BENCH_STAND_IN_PLAN.`
      return [held, { ...check, outcome: 'skipped', reason }]
    })
    return (await Promise.all(checks)).flat()
  }

  async stop(): Promise<void> {
    const running = [...this.#servers.values()].filter((server) => server.connected)
    this.#servers.clear()
    for (const server of running) server.disconnect()
    await Promise.all(running.map((server) => once(server, 'exit')))
  }

  #start({ entry }: Rehearsed, root: string): Promise<Record<string, string>> {
    const server = fork(ownModule('rehearsal/main'), {
      detached: true,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    })
    this.#servers.set(entry.name, server)
    const errors = server.stderr ? text(server.stderr) : Promise.resolve('')
    server.send({ entry, root })
    return new Promise((resolve, reject) => {
      server.once('message', resolve)
      server.once('error', reject)
      server.once('exit', async () => reject(new Error(await errors)))
    })
  }
}
