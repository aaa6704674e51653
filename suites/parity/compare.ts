import { testId } from '../../analysis/metrics.ts'
import type { ProviderRun } from '../../analysis/run-document.ts'

/** One thing that a task could notice, as each of two providers has it. */
export interface Aspect {
  /** Such as `outcome`, `capability`, `user`, `shell`, `tools`, `disk` or `network`. */
  area: string
  name: string
  values: [string, string]
  /** Why a challenge did not pass. */
  reasons?: string[]
}

export interface Parity {
  differences: Aspect[]
  /** How many aspects are the same. */
  alike: number
}

type Pair = [ProviderRun, ProviderRun]

function aspects(
  pair: Pair,
  read: (provider: ProviderRun) => [string, string][],
  absent: string,
): Omit<Aspect, 'area'>[] {
  const [a, b] = [new Map(read(pair[0])), new Map(read(pair[1]))]
  return [...new Set([...a.keys(), ...b.keys()])].map((name) => ({
    name,
    values: [a.get(name) ?? absent, b.get(name) ?? absent],
  }))
}

function outcomes(pair: Pair): Aspect[] {
  const read = ({ tests = [] }: ProviderRun): [string, string][] => tests.map((test) => [testId(test), test.outcome])
  return aspects(pair, read, 'not run').map((aspect) => ({
    area: 'outcome',
    ...aspect,
    reasons: pair.flatMap(({ gaps }) => gaps.filter(({ test }) => test === aspect.name).map(({ reason }) => reason)),
  }))
}

/** Where the same challenges would mean something else on the second provider than on the first. */
export function parityOf(...pair: Pair): Parity {
  const capabilities = aspects(pair, ({ capabilities = [] }) => capabilities.map((name) => [name, 'yes']), 'no')
  const observed = aspects(pair, ({ surroundings = {} }) => Object.entries(surroundings), 'not observed')
  const all = [
    ...outcomes(pair),
    ...capabilities.map((aspect) => ({ area: 'capability', ...aspect })),
    ...observed.map(({ name, values }) => ({
      area: name.replace(/\..*/, ''),
      name: name.replace(/.*?\./, ''),
      values,
    })),
  ]
  const differences = all.filter(({ values }) => values[0] !== values[1])
  return { differences, alike: all.length - differences.length }
}
