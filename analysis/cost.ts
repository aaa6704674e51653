import { rankPipelines } from './pipelines.ts'
import type { Price, ProviderRun, RunDocument } from './run-document.ts'
import { describeSize } from './size.ts'

export interface Cost extends Pick<Price, 'estimate' | 'source' | 'checked'> {
  provider: string
  /** US dollars. */
  perHour: number
  /** US dollars for one run's measured tasks, by the pipeline's name. Set-up is not included. */
  perPipeline: Record<string, number>
}

/** The size of the run's work, or else the only size that any sandbox was asked for. */
function sizeAskedFor({ size, workSize, environments = [] }: ProviderRun): ProviderRun['size'] {
  const usual = size ?? workSize
  const asked = [
    ...new Map(
      environments.flatMap(({ requested: each }) =>
        each ? [[describeSize({ ...each, diskGiB: undefined }), each]] : [],
      ),
    ),
  ]
  if (asked.length === 0) return environments.length === 0 ? usual : size
  const [, same] = asked.find(([, each]) => each.vcpus === usual?.vcpus && each.memoryMiB === usual.memoryMiB) ?? []
  return same ?? (asked.length === 1 ? asked[0]?.[1] : undefined)
}

/** At the size that was asked for and granted. What a guest observes may be its host, and is never priced. */
function hourly(provider: ProviderRun, { perHour = 0, perVcpuHour = 0, perGibHour = 0 }: Price): number | undefined {
  const refused = ['size', 'vcpus', 'memoryMiB'].some((option) => provider.notApplied?.[option])
  const { vcpus, memoryMiB } = (refused ? undefined : sizeAskedFor(provider)) ?? {}
  if ((perVcpuHour && !vcpus) || (perGibHour && !memoryMiB)) return undefined
  return perHour + perVcpuHour * (vcpus ?? 0) + (perGibHour * (memoryMiB ?? 0)) / 1024
}

/** Cheapest first. A provider with no price, or no size that was asked for, has no row; nor does a rehearsal. */
export function costsOf(run: RunDocument): Cost[] {
  const pipelines = rankPipelines(run)
  const costs = run.providers.flatMap((provider): Cost[] => {
    const { id, price } = provider
    const perHour = price && provider.source !== 'rehearsal' ? hourly(provider, price) : undefined
    if (!price || perHour === undefined) return []
    const perPipeline = pipelines.flatMap(({ name, standings }) => {
      const seconds = standings.find((standing) => standing.provider === id)?.value
      return seconds === undefined ? [] : [[name, (perHour * seconds) / 3600] as const]
    })
    const { estimate, source, checked } = price
    return [{ provider: id, perHour, perPipeline: Object.fromEntries(perPipeline), estimate, source, checked }]
  })
  return costs.sort((a, b) => a.perHour - b.perHour)
}
