import type { RunnerTask } from 'vitest'
import type { TestCase, TestModule, TestSuite } from 'vitest/node'
import { makeSafe, safeText } from '../../support/text.ts'
import { expectOfVitest } from './expectation.ts'

const NAMES = ['name', 'fullName', 'fullTestName'] as const

/** Makes a task's text safe where Vitest keeps it, so that its own reporters and their files get no key or code either. */
export function makeTaskSafe(entity: TestCase | TestSuite | TestModule): void {
  const { task } = entity as unknown as { task: RunnerTask }
  expectOfVitest(task?.type, 'a reported test to hold its `task`')
  if (entity.type !== 'module') {
    for (const name of NAMES) if (task[name]) task[name] = safeText(task[name])
    Object.assign(entity, { name: task.name })
  }
  makeSafe(task.result?.errors)
  if (task.type !== 'test') return
  if (task.result && 'note' in task.result && typeof task.result.note === 'string')
    task.result.note = safeText(task.result.note)
  makeSafe([task.result?.attempts?.map(({ errors }) => errors), task.annotations, task.artifacts, task.benchmarks])
  // Vitest's JSON and blob reports hold these too.
  makeSafe(task.meta)
}

export function makeModuleSafe(module: TestModule): void {
  for (const entity of [module, ...module.children.allSuites(), ...module.children.allTests()]) makeTaskSafe(entity)
}
