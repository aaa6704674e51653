import { z } from 'zod'

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? undefined)
const amount = z
  .number()
  .nullish()
  .transform((value) => value ?? undefined)
const samples = z.array(z.number())
const names = z.array(z.string())

const specs = z.object({
  vcpus: amount,
  memoryGb: amount,
  diskGb: amount,
  cpuModel: text,
  kernel: text,
  os: text,
  detectedIsolation: text,
  virtualization: text,
  egressOrg: text,
  city: text,
  country: text,
})

const metric = z.object({
  metricId: z.string().max(500),
  samples,
  sourceFile: text,
  appVersion: text,
  arguments: text,
  hostHardwareId: text,
  replicates: z.array(z.object({ index: z.number(), samples, hostHardwareId: text })).optional(),
})

/** Its `id` is a suite's name. */
const gap = z.object({
  id: z.string(),
  outcome: z.string(),
  reason: z.string(),
  cause: z.object({ kind: text, metricIds: names.optional() }).optional(),
})

const provider = z.object({
  providerId: z.string().min(1),
  observedSpecs: specs.optional(),
  observedMixtures: z.object({ hostHardware: z.record(z.string(), z.object({ specs })).optional() }).optional(),
  /** From version 6, one for each sandbox that started. */
  artifactEvidence: z
    .array(z.object({ cell: z.object({ suite: text, replicateIndex: amount }).optional() }))
    .default([]),
  metrics: z.array(metric),
  gaps: z.array(gap).default([]),
})

/** One planned replicate. A run that fell short of its plan lists them all. */
const cell = z.object({
  provider: z.string(),
  suite: z.string(),
  status: z.string(),
  attemptId: text,
  missingMetrics: names.default([]),
})

/** A run document of StarSling's hpc-sandbox-benchmarks, as far as we read it. Later versions have only added to it. */
export const hpcSchema = z.object({
  schemaVersion: z.coerce
    .string()
    .refine((version) => /^\d+$/.test(version) && Number(version) >= 2, 'This release reads version 2 and later'),
  runId: z.coerce.string(),
  sha: text,
  generatedAt: text,
  targetSpec: z.object({ vcpus: z.number(), memoryGb: z.number(), diskGb: amount }).optional(),
  providers: z.array(provider),
  experiment: z.object({ partial: z.object({ cells: z.array(cell).default([]) }).optional() }).optional(),
})

export type HpcRun = z.infer<typeof hpcSchema>
export type HpcProvider = z.infer<typeof provider>
export type HpcMetric = z.infer<typeof metric>
export type HpcCell = z.infer<typeof cell>
