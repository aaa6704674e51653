import { once } from 'node:events'
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { READINESS_FD, type Readiness, type ReaperJob } from '../cleanup/reaper/start.ts'
import { runReaper } from '../cleanup/reaper/work.ts'
import { recoverReports } from './journal.ts'

function report(readiness: Readiness): void {
  try {
    writeSync(READINESS_FD, `${JSON.stringify(readiness)}\n`)
  } catch {
    // The runner is gone already.
  }
}

const input = createInterface({ input: process.stdin })
const runnerGone = once(input, 'close').catch(() => undefined)
const [line] = (await once(input, 'line')) as [string]
// A stray error from one SDK's idle connection must not end the watch over every provider.
process.on('uncaughtException', () => undefined)
await runReaper(JSON.parse(line) as ReaperJob, runnerGone, report, recoverReports).finally(() => process.exit())
