import { sourceOf } from '../../../fixtures/downloads/mirrors.ts'
import { describeWithLog } from '../../../fixtures/sandbox/shell.ts'
import { sh } from '../../../support/quoting.ts'
import type { Engine, Outcome, SuiteSandbox } from '../contract.ts'
import { deliver } from '../downloads/deliver.ts'
import { PROFILE_DOWNLOADS } from '../downloads/index.ts'
import { PTS_VERSION, RELEASE } from '../downloads/pins.ts'
import { eachCase } from '../passes.ts'
import { type Client, openClient } from './client.ts'
import { readComposite } from './composite.ts'
import type { Adjustment, Case, PinnedProfile } from './contract.ts'
import { folderOf, install } from './install.ts'
import { type BatchResults, outcomeOf } from './outcome.ts'
import { PROFILES } from './profiles.ts'
import { trialLogs } from './trial-logs.ts'

function caseOf(cases: Record<string, Case>, name: string): Case {
  const found = cases[name]
  if (found) return found
  throw new Error(`The pts engine has no case "${name}" here. It has ${Object.keys(cases).join(', ')}.`)
}

/** `PRESET_OPTIONS` for cases that run together. Commas select several values of an option. */
function presetsOf({ identifier }: PinnedProfile, cases: Case[]): string {
  const name = identifier.replace(/^\w+\/|-[\d.]+$/g, '')
  return Object.keys(cases[0]?.presets ?? {})
    .map((option) => `${name}.${option}=${[...new Set(cases.map(({ presets }) => presets?.[option]))]}`)
    .join(';')
}

async function batchRun(
  suiteSandbox: SuiteSandbox,
  pts: Client,
  profile: PinnedProfile,
  cases: Case[],
): Promise<BatchResults> {
  const { identifier, passes } = profile
  // PTS merges results that share a name.
  const name = `run-${crypto.randomUUID().slice(0, 8)}`
  suiteSandbox.progress(`running ${identifier}`)
  const ran = await pts.call(['batch-run', identifier], {
    TEST_RESULTS_NAME: name,
    TEST_RESULTS_IDENTIFIER: 'sandbox',
    TEST_RESULTS_DESCRIPTION: name,
    TEST_EXECUTION_SORT: 'none',
    PRESET_OPTIONS: presetsOf(profile, cases),
    FORCE_TIMES_TO_RUN: passes === 'converge' ? '' : String(passes),
  })
  const log = (): string => describeWithLog(`running ${identifier}`, ran)
  if (ran.timedOut || ran.exitCode !== 0) throw new Error(`PTS did not finish ${identifier}: it ${log()}`)
  const folder = `${pts.home}/test-results/${name}`
  const saved = await suiteSandbox.exec(sh`cat ${folder}/composite.xml`)
  const results = saved.exitCode === 0 ? readComposite(saved.stdout).results : []
  const trials = cases.some(({ readTrial }) => readTrial) ? await trialLogs(suiteSandbox, folder) : []
  return { results: results.filter((result) => result.identifier === identifier), trials, log }
}

async function runCases(
  suiteSandbox: SuiteSandbox,
  pts: Client,
  profile: PinnedProfile,
  adjustment: Adjustment,
  names: readonly string[],
): Promise<Outcome> {
  const tool = await install(suiteSandbox, pts, profile, adjustment)
  const cases = adjustment.cases ?? profile.cases
  const shared = { pts: PTS_VERSION, profile: profile.identifier, passes: profile.passes, ...(tool && { tool }) }

  return eachCase(profile.together ? [names] : names.map((name) => [name]), async (batch) => {
    const chosen = batch.map((name) => caseOf(cases, name))
    const saved = await batchRun(suiteSandbox, pts, profile, chosen)
    return eachCase(batch, async (name) => {
      const own = caseOf(cases, name)
      const { readings, failures } = outcomeOf(saved, own)
      const notes = { ...adjustment.notes, ...(await profile.notes?.(suiteSandbox, folderOf(pts, profile), name)) }
      return {
        failures,
        readings: readings.map((reading) => ({
          ...reading,
          internet: profile.internet,
          workload: { ...shared, ...reading.workload, ...adjustment.workload, ...own.workload },
          notes: { ...reading.notes, ...notes },
        })),
      }
    })
  })
}

/** The engine that runs a suite's pinned profile through the real Phoronix Test Suite. */
export function phoronix(id: string, { release = RELEASE, files = PROFILE_DOWNLOADS[id] ?? [] } = {}): Engine {
  const profile = PROFILES[id]
  if (!profile)
    throw new Error(`The pts engine has no profile for "${id}". It has ${Object.keys(PROFILES).join(', ')}.`)
  return (names) => ({
    metrics: names.flatMap((name) => caseOf(profile.cases, name).metrics),
    tools: ['php', ...profile.tools],
    capabilities: profile.capabilities?.() ?? (files.length > 0 ? sourceOf('phoronix').capabilities : []),
    async measure(suiteSandbox) {
      const pts = await openClient(suiteSandbox, id, release)
      suiteSandbox.progress(`getting the files of ${profile.identifier}`)
      await deliver(suiteSandbox.sandbox, { suite: id, files, into: pts.home })
      const adjustment = (await profile.fit?.(suiteSandbox, pts.home)) ?? {}
      return runCases(suiteSandbox, pts, profile, adjustment, names).finally(adjustment.close)
    },
  })
}
