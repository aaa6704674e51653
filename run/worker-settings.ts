import { ledgerPath, type RunRecord } from '../cleanup/runs.ts'
import type { SelectedProvider } from '../config/matrix.ts'
import type { Options } from '../config/options.ts'
import { suiteDir } from '../config/paths.ts'
import type { Settings } from '../config/settings.ts'
import { limitsFor } from '../config/spending-limits.ts'
import { shareOf } from '../providers/labels.ts'
import { SUITES } from '../suites/all.ts'
import { estimateSandboxes } from './forecast.ts'

/** What one provider's workers are told. */
export function workerSettings(
  selected: SelectedProvider,
  files: string[],
  { options, runner, folder }: { options: Options; runner: RunRecord; folder: string },
): Settings {
  const { root, profile, createTimeoutMs, teardownTimeoutMs, minSuccessRate, mirrors, toolchain, egressUrl } = options
  const { entry, sizing, notReady } = selected
  const sandboxes = estimateSandboxes(files, selected, options)
  return {
    ...{ root, profile, createTimeoutMs, teardownTimeoutMs, minSuccessRate, mirrors, toolchain, egressUrl },
    ...{ entry, notReady, folder, ...sizing, ...options.suiteSettings },
    ...shareOf(runner, entry.name),
    limits: limitsFor(options.limits, { profile, maxConcurrent: sizing.maxConcurrent, sandboxes }),
    ledger: ledgerPath(runner, entry.name),
    suiteDirs: Object.fromEntries(SUITES.map(({ name }) => [name, suiteDir(name)])),
  }
}
