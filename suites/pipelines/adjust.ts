import { hash } from 'node:crypto'
import { expect } from 'vitest'
import { canonical } from '../../analysis/canonical.ts'
import { isBuiltInFile, settings } from '../../fixtures/settings.ts'
import { UsageError } from '../../support/usage-error.ts'
import { CLONE, INSTALL, listTasks, type PipelineAdjustment, type Plan, type Task } from './definition.ts'

export const isBuiltIn = (): boolean => isBuiltInFile(expect.getState().testPath)

/** What changes the work, and may hold tokens. */
export const digest = (value: unknown): string => hash('sha256', canonical(value)).slice(0, 12)

function adjustTasks({ name: pipeline, tasks }: Plan, changes: PipelineAdjustment['tasks'] = {}): Task[] {
  const stock = tasks.map(({ name }) => name)
  const named = Array.isArray(changes) ? changes : Object.keys(changes).filter((name) => changes[name] === false)
  const unknown = named.find((name) => ![CLONE, INSTALL, ...stock].includes(name))
  if (unknown)
    throw new UsageError(`adjustPipelines: ${pipeline} has no task "${unknown}". It has ${stock.join(', ')}.`)
  if (Array.isArray(changes)) return tasks.filter(({ name }) => changes.includes(name))
  const given = listTasks(
    Object.fromEntries(Object.entries(changes).flatMap(([name, task]) => (task ? [[name, task]] : []))),
  )
  // A map keeps a name's first place and its last value.
  const merged = new Map([...tasks, ...given].map((task) => [task.name, task]))
  return [...merged.values()].filter(({ name }) => !named.includes(name))
}

type Pinned = Plan & { commit?: string }

const workOf = ({ commit, install, tools, env = {}, tasks }: Pinned): string =>
  digest({ commit, install, tools, env, tasks: tasks.map(({ timeoutMs, knownFailure, ...work }) => work) })

export function applyAdjustment<Stock extends Pinned>(stock: Stock, adjustment: PipelineAdjustment): Stock {
  const { tasks, env, ...given } = adjustment
  const fields = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined))
  // A task is known to fail at the pin, and at no other commit.
  const moved = (given.commit ?? stock.commit) !== stock.commit
  const base = moved ? { ...stock, tasks: stock.tasks.map(({ knownFailure, ...task }) => task) } : stock
  const plan = { ...base, ...fields, ...(env && { env: { ...stock.env, ...env } }), tasks: adjustTasks(base, tasks) }
  return workOf(plan) === workOf(stock) ? { ...plan, env: stock.env } : { ...plan, adjusted: workOf(plan) }
}

/** A built-in pipeline as the config adjusts it. A user's own is left as it is. */
export function adjusted<Stock extends Pinned>(stock: Stock): Stock {
  const adjustment = isBuiltIn() ? settings().adjustPipelines[stock.name] : undefined
  return adjustment ? applyAdjustment(stock, adjustment) : stock
}
