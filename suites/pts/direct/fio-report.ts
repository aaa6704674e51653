import { z } from 'zod'
import { tail } from '../../../support/text.ts'

const side = z.object({ bw_bytes: z.number(), iops: z.number(), io_bytes: z.number() })
const schema = z.object({ jobs: z.tuple([z.object({ error: z.number(), read: side, write: side })]) })

export interface FioReport {
  bytesPerSecond: number
  iops: number
}

/** Reads `--output-format=json` for one job. Throws unless it moved data without an error. */
export function readFio(output: string, direction: 'read' | 'write'): FioReport {
  let report: z.infer<typeof schema>
  try {
    // fio prints its notices on the same stream, ahead of the report.
    report = schema.parse(JSON.parse(output.slice(output.search(/^\{/m), output.lastIndexOf('}') + 1)))
  } catch {
    throw new Error(`fio printed no report: ${tail(output)}`)
  }
  const [job] = report.jobs
  if (job.error !== 0) throw new Error(`fio's job ended with errno ${job.error}.`)
  const { bw_bytes, iops, io_bytes } = job[direction]
  if (Math.min(bw_bytes, iops, io_bytes) <= 0) throw new Error(`fio did not ${direction} any data.`)
  return { bytesPerSecond: bw_bytes, iops }
}
