import { adjusted } from './adjust.ts'
import { declarePipeline } from './declare.ts'
import { type Pipeline, parsePipeline } from './definition.ts'
import { repositorySourceOf } from './repository-source.ts'

export type { Pipeline, PipelineTask } from './definition.ts'

/** Benchmarks a repository on fresh sandboxes: a clone, a cold install, then its tasks in order. Each is a test. */
export function pipeline(definition: Pipeline): void {
  const { url, commit, ...plan } = adjusted(parsePipeline(definition))
  declarePipeline(plan, repositorySourceOf({ url, commit }, plan.offline))
}
