import '../../fixtures/matchers.ts'

import { expect } from 'vitest'
import { runTests, type TestSandbox } from '../../fixtures/summaries/index.ts'
import type { Task } from './definition.ts'
import type { Site, Timing } from './site.ts'
import { taskReset } from './workspace.ts'

export async function timeTask({ sandbox, workspace, run, env }: Site, task: Task): Promise<Timing> {
  const { name, command, prep, tests, timeoutMs } = task
  const cwd = workspace.project
  const forced = { cwd, timeoutMs, env: { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true', ...env } }
  const reset = (): Promise<unknown> => run(`the reset before ${name}`, taskReset(workspace, !!prep), { cwd, env })

  const { report, ...expected } = tests ?? {}
  const runAndJudge = async (what: string): Promise<{ durationMs: number }> => {
    if (!tests) return run(what, command, forced)
    // Only the task itself runs under the pipeline's limits, and not what `runTests` does around it.
    const exec: TestSandbox['exec'] = (line, options) =>
      line === command ? run(what, line, { ...forced, env: options?.env ?? forced.env }) : sandbox.exec(line, options)
    const result = await runTests({ exec, readText: (path) => sandbox.readText(path) }, command, { ...forced, report })
    expect(result).toHavePassedTests(expected)
    return result
  }

  await reset()
  if (prep) await run(`${name}'s prep`, prep, { cwd, env, timeoutMs })
  else await runAndJudge(`${name}'s untimed first run`).then(reset)
  const result = await runAndJudge(name)
  return { seconds: result.durationMs / 1000, workload: { command, ...(prep && { prep }) } }
}
