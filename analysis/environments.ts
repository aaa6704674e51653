import { canonical } from './canonical.ts'
import type { Environment } from './run-document.ts'
import { sizeMismatch } from './size.ts'

/** One entry for each distinct machine, with the ids of the sandboxes that had it. */
export function groupEnvironments(environments: Environment[]): Environment[] {
  const groups = Map.groupBy(environments, ({ sandboxes: _ids, ...facts }) => canonical(facts))
  return [...groups.values()].map((same) => ({
    ...(same[0] as Environment),
    sandboxes: same.flatMap(({ sandboxes }) => sandboxes),
  }))
}

export const MEMORY_FILE_SYSTEMS = ['tmpfs', 'ramfs', 'rootfs']

export function worksInMemory({ inMemory, fileSystem = '' }: Environment): boolean {
  return inMemory ?? MEMORY_FILE_SYSTEMS.includes(fileSystem)
}

const IN_MEMORY = 'disk: the working directory is in memory, so disk figures measure memory and are not ranked'

/** What a reader should know about the machines behind a provider's figures. */
export function flagsOf(environments: Environment[] = []): string[] {
  const sizes = environments.flatMap((environment) => sizeMismatch(environment) ?? []).map((how) => `size: ${how}`)
  const byModel = Map.groupBy(
    environments.filter(({ cpuModel }) => cpuModel),
    ({ cpuModel }) => cpuModel,
  )
  const counts = [...byModel].map(([model, same]) => `${model} (${same.flatMap(({ sandboxes }) => sandboxes).length})`)
  return [
    ...new Set(sizes),
    ...(environments.some(worksInMemory) ? [IN_MEMORY] : []),
    ...(counts.length > 1 ? [`mixed fleet: ${counts.join(', ')}`] : []),
  ]
}
