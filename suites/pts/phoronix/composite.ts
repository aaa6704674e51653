import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { z } from 'zod'

/** What one system gave for one result, over all the loops of a run. */
export interface Entry {
  system: string
  /** Each trial's value. Empty if none gave one. */
  samples: number[]
  /** The seconds of each attempt, failures included. Empty for a result that re-reads another's logs. */
  attempts: number[]
  /** Attempts of loops that left no entry. PTS drops a loop that failed, or whose mean equals an earlier one's. */
  dropped?: number
  /** Why there are no samples. */
  error?: string
}

/** One case of one profile, in one unit. */
export interface Result {
  identifier: string
  title: string
  appVersion: string
  arguments: string
  description: string
  /** Empty, with no direction, when every trial of a profile with several units failed. */
  scale: string
  better?: 'lower' | 'higher'
  /** Such as `LINE_GRAPH` or `PASS_FAIL`, for a result that holds no trials. */
  format?: string
  entries: Entry[]
}

export interface Composite {
  title: string
  /** Such as `Phoronix Test Suite v10.8.4`. */
  client: string
  systems: { identifier: string; hardware: string; software: string; timestamp: string }[]
  /** Without the readings of sensor monitors, which are not benchmarks. */
  results: Result[]
}

const text = z.string().default('')
/** An element with no children is parsed as empty text. */
const element = <Shape extends z.ZodRawShape>(shape: Shape) => z.preprocess((value) => value || {}, z.object(shape))

const entrySchema = element({ Identifier: text, Value: text, RawString: text, JSON: text })
const resultSchema = element({
  Identifier: text,
  Title: text,
  AppVersion: text,
  Arguments: text,
  Description: text,
  Scale: text,
  Proportion: text,
  DisplayFormat: text,
  Data: element({ Entry: z.array(entrySchema).default([]) }).optional(),
})
const rootSchema = element({
  Generated: element({ Title: text, TestClient: text }).optional(),
  System: z.array(element({ Identifier: text, Hardware: text, Software: text, TimeStamp: text })).default([]),
  Result: z.array(resultSchema).default([]),
})
const detailsSchema = z.object({ 'test-run-times': z.coerce.string().optional(), error: z.string().optional() })

const parser = new XMLParser({
  parseTagValue: false,
  htmlEntities: true,
  isArray: (name) => ['System', 'Result', 'Entry'].includes(name),
})

const DIRECTIONS = new Map<string, Result['better']>([
  ['HIB', 'higher'],
  ['LIB', 'lower'],
])
const NUMBER = /^-?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i

function refuse(problem: string): never {
  throw new Error(`Not a usable composite.xml: ${problem}`)
}

function numbers(list: string, where: string): number[] {
  return (list ? list.split(':') : []).map((word) =>
    NUMBER.test(word.trim()) && Number.isFinite(Number(word))
      ? Number(word)
      : refuse(`${where} holds ${JSON.stringify(word.slice(0, 40))}, which is not a number.`),
  )
}

function details(json: string, where: string): z.infer<typeof detailsSchema> {
  try {
    return detailsSchema.parse(JSON.parse(json || '{}'))
  } catch {
    return refuse(`the JSON of ${where} is damaged.`)
  }
}

function readEntry(entry: z.infer<typeof entrySchema>, format: string | undefined, where: string): Entry {
  const { 'test-run-times': times = '', error } = details(entry.JSON, where)
  const common = { system: entry.Identifier, attempts: numbers(times, where) }
  if (format) return { ...common, samples: [], error: `A ${format} result holds no trials.` }
  // `Value` is a rounded mean, so it stands in only for a single trial, which has no `RawString`.
  const samples = numbers(entry.RawString || entry.Value, where)
  return { ...common, samples, ...(samples.length === 0 && { error: error ?? 'No trial gave a value.' }) }
}

/** Each loop of a run adds an entry, whose run times repeat those of the loops before it. */
function joinLoops(loops: Entry[]): Entry {
  const own = loops.map(({ attempts, samples }, index) => {
    const earlier = loops[index - 1]?.attempts ?? []
    const repeats = attempts.length > earlier.length && earlier.every((seconds, place) => attempts[place] === seconds)
    return { attempts: attempts.slice(repeats ? earlier.length : 0), good: samples.length }
  })
  const perLoop = own.reduce((least, { attempts }) => Math.min(least, attempts.length), Number.POSITIVE_INFINITY)
  const dropped = own.reduce((sum, { attempts, good }) => {
    const spare = Math.max(attempts.length - Math.max(good, perLoop), 0)
    return perLoop > 0 ? sum + spare - (spare % perLoop) : sum
  }, 0)
  const samples = loops.flatMap((loop) => loop.samples)
  return {
    system: (loops[0] as Entry).system,
    attempts: own.flatMap(({ attempts }) => attempts),
    samples,
    ...(dropped > 0 && { dropped }),
    ...(samples.length === 0 && { error: loops.at(-1)?.error }),
  }
}

const isMonitor = ({ Identifier, Description }: z.infer<typeof resultSchema>): boolean =>
  !Identifier && /\bMonitor(ing)?$/.test(Description)

function readResult(result: z.infer<typeof resultSchema>): Result {
  const where = `${result.Identifier || result.Title} ${result.Description}`.trim()
  const format = ['', 'BAR_GRAPH'].includes(result.DisplayFormat) ? undefined : result.DisplayFormat
  const entries = (result.Data?.Entry ?? []).map((entry) => readEntry(entry, format, where))
  return {
    identifier: result.Identifier,
    title: result.Title,
    appVersion: result.AppVersion,
    arguments: result.Arguments,
    description: result.Description,
    scale: result.Scale,
    better: DIRECTIONS.get(result.Proportion),
    format,
    entries: [...Map.groupBy(entries, ({ system }) => system).values()].map(joinLoops),
  }
}

/** Reads a result file of the Phoronix Test Suite. Throws if it is damaged, or is something else. */
export function readComposite(content: string): Composite {
  const xml = content.trimStart()
  if (!xml) refuse('the file is empty.')
  // PTS never declares entities, and a few lines of them can expand to gigabytes.
  if (/<!(DOCTYPE|ENTITY)/i.test(xml)) refuse('it has a DOCTYPE, which PTS never writes.')
  const verdict = XMLValidator.validate(xml)
  if (verdict !== true) refuse(`it is cut short or is not XML (line ${verdict.err.line}: ${verdict.err.msg})`)
  const { PhoronixTestSuite: root } = parser.parse(xml)
  if (root === undefined) refuse('its root is not <PhoronixTestSuite>.')
  const parsed = rootSchema.safeParse(root)
  if (!parsed.success) refuse(z.prettifyError(parsed.error))
  const { Generated, System, Result } = parsed.data
  // Profiles and configurations have the same root.
  if (!root.Generated && Result.length === 0) refuse('it has neither <Generated> nor <Result>.')
  return {
    title: Generated?.Title ?? '',
    client: Generated?.TestClient ?? '',
    systems: System.map((system) => ({
      identifier: system.Identifier,
      hardware: system.Hardware,
      software: system.Software,
      timestamp: system.TimeStamp,
    })),
    results: Result.filter((result) => !isMonitor(result)).map(readResult),
  }
}
