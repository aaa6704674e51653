import { z } from 'zod'
import type { Profile } from '../../config/profile.ts'
import { REPLICATES } from '../../fixtures/needs.ts'
import type { PassedTestsOptions } from '../../fixtures/summaries/index.ts'
import { parseInput } from '../../support/usage-error.ts'
import { adjustable, checkTaskNames, count, NAME, NAME_RULE, task, text } from './schema.ts'

export interface PipelineTask {
  /** A POSIX sh line, run at the top of the checkout. */
  command: string
  /** Runs first, untimed, in place of the warm-up run. What it builds is kept, and its caches are emptied. */
  prep?: string
  /** Whether it passes only on a real test summary. Default: true if it is named `test` or `test-...`. */
  tests?: boolean | (PassedTestsOptions & { report?: string })
  /** Why it fails at this commit. It is then skipped, unless the `knownFailures` setting is on. */
  knownFailure?: string
  /** For each run of its command. Default: 20 minutes. */
  timeoutMs?: number
}

export interface Pipeline {
  /** Lower case. Figures are recorded as `repo.NAME.TASK`. */
  name: string
  /** A git URL, or a folder on the runner, from the project's root. */
  url: string
  /** A full commit hash. */
  commit: string
  /** By name, in the order in which they run. */
  tasks: Record<string, string | PipelineTask>
  /** Default: what the lockfile implies. `false` for none. */
  install?: string | false
  /** The install uses no network. */
  offline?: boolean
  /** Programs besides those that the repository implies, and in place of Node. */
  tools?: string[]
  env?: Record<string, string>
  /** A sandbox with less free disk skips the pipeline. Default: 1. */
  freeDiskGiB?: number
  /** Default: 1 in the quick profile, and 12 in the full one. */
  replicates?: number | Record<Profile, number>
  /** For all the work in one sandbox. Default: 30 minutes. */
  timeoutMs?: number
}

export interface Task extends Omit<PipelineTask, 'tests'> {
  name: string
  tests?: Exclude<PipelineTask['tests'], boolean>
}

/** A pipeline apart from where its repository is. */
export interface Plan extends Omit<Pipeline, 'url' | 'commit' | 'tasks'> {
  tasks: Task[]
  /** Of a built-in pipeline that the config changed: a digest of what it then is. */
  adjusted?: string
}

export { CLONE, INSTALL } from './schema.ts'

const schema: z.ZodType<Pipeline> = z.strictObject({
  name: z.string().regex(NAME, NAME_RULE),
  url: text,
  tasks: z.record(z.string(), task).superRefine(checkTaskNames),
  ...adjustable,
  offline: z.boolean().optional(),
  replicates: REPLICATES.optional(),
  timeoutMs: count.optional(),
})

export function listTasks(tasks: Pipeline['tasks']): Task[] {
  return Object.entries(tasks).map(([name, given]) => {
    const task: PipelineTask = typeof given === 'string' ? { command: given } : given
    const { tests = /^tests?($|[-_])/.test(name) } = task
    return { ...task, name, tests: tests === true ? {} : tests || undefined }
  })
}

/** What the config changes of a built-in pipeline. */
export interface PipelineAdjustment
  extends Partial<Pick<Pipeline, 'commit' | 'install' | 'tools' | 'env' | 'freeDiskGiB'>> {
  /** The names of those that run. Or by name: `false` leaves one out, and a task replaces one or comes last. */
  tasks?: string[] | Record<string, string | PipelineTask | false>
}

export function parsePipeline(given: Pipeline): Plan & Pick<Pipeline, 'url' | 'commit'> {
  const parsed = parseInput(schema, given, 'pipeline()')
  return { ...parsed, tasks: listTasks(parsed.tasks) }
}
