import type { ProviderRun, RunDocument } from '../analysis/run-document.ts'
import type { MetricRanking } from '../analysis/standing.ts'
import type { Content, Section } from './html/markup.ts'
import type { Block } from './markdown/text.ts'

/** A provider's one overall score in a suite, which another suite's report may set beside its own. */
export interface Score {
  provider: string
  /** Absent where it has none. */
  text?: string
  rank?: number
  unranked?: string
}

export interface ReportContext {
  /** The run that is shown. */
  run: RunDocument
  /** All that were given, oldest first. A suite may take its findings from any of them. */
  runs: readonly RunDocument[]
  scoresOf(suite: string): Score[]
}

export interface RankedContext extends ReportContext {
  metrics: MetricRanking[]
}

export interface PageContext extends RankedContext {
  /** A provider's name with its caveats. */
  name(provider: string): Content
}

export type CsvRow = Record<string, string | number | null | undefined>

/** What a suite adds to each output. Each part gives nothing where it has no data. */
export interface SuiteReport {
  scores?(runs: readonly RunDocument[]): Score[]
  terminal?(context: ReportContext): string[]
  /** `details` go at the end, which is cut first. */
  markdown?(context: RankedContext): { blocks: Block[]; details?: Block[] }
  html?(context: PageContext): { sections: (Section | undefined)[]; cards?: Content[]; banners?: Content[] }
  /** `columns` are those that it adds. */
  csv?: { columns?: string[]; rows(context: ReportContext): (provider: ProviderRun) => CsvRow[] }
}
