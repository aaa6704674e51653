import { expect } from 'vitest'
import { explainOutput } from '../../fixtures/sandbox/command-log.ts'
import type { ExecResult } from '../../fixtures/sandbox/shell.ts'
import { runTests, type TestSandbox } from '../../fixtures/summaries/index.ts'
import { judge } from '../../fixtures/summaries/verdict.ts'
import type { Task } from './definition.ts'
import type { Site, Timing } from './site.ts'
import { emptyCaches, taskReset } from './task-reset.ts'

const NO_RUNNER = 'If this task runs no test runner, give it `tests: false`.'

export async function timeTask({ sandbox, workspace, run, env, setups }: Site, task: Task): Promise<Timing> {
  const { name, command, prep, tests, timeoutMs } = task
  const cwd = workspace.project
  const envFor = (line: string): Record<string, string> =>
    Object.assign({}, ...setups.map((setup) => setup.taskEnv?.(line)), env)
  const forced = { cwd, timeoutMs, env: { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true', ...envFor(command) } }
  const reset = (line = taskReset(workspace, !!prep)): Promise<unknown> =>
    run(`the reset before ${name}`, line, { cwd, env })

  const { report, ...expected } = tests ?? {}
  const runAndJudge = async (what: string): Promise<{ durationMs: number }> => {
    if (!tests) return run(what, command, forced)
    let output: ExecResult | undefined
    // Only the task itself runs under the pipeline's limits, and not what `runTests` does around it.
    const exec: TestSandbox['exec'] = async (line, options) => {
      if (line !== command) return sandbox.exec(line, options)
      output = await run(what, line, { ...forced, env: options?.env ?? forced.env })
      return output
    }
    const result = await runTests({ exec, readText: (path) => sandbox.readText(path) }, command, { ...forced, report })
    const { summary, reasons } = judge(result, expected)
    if (reasons.length === 0) return result
    const advice = summary || report ? [] : [NO_RUNNER]
    const headline = `${what} exited 0, but ${reasons.join('; ')}.`
    // An assertion, which no success rate excuses.
    return expect.fail([headline, ...advice, ...explainOutput(what, output ?? result)].join('\n'))
  }

  await reset()
  if (prep) await run(`${name}'s prep`, prep, { cwd, env: envFor(prep), timeoutMs })
  else await runAndJudge(`${name}'s untimed first run`)
  await reset(prep && emptyCaches(workspace))
  const result = await runAndJudge(name)
  return { seconds: result.durationMs / 1000, workload: { command, ...(prep && { prep }) } }
}
