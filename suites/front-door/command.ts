import { z } from 'zod'
import { print, printError } from '../../support/terminal.ts'
import { parseInput } from '../../support/usage-error.ts'
import { describeScan } from './report/terminal.ts'
import { scan } from './scan.ts'
import { whyBelowMinimum } from './score.ts'

interface ScanFlags {
  docs?: string
  api?: string
  oauth?: boolean
  minimum?: string
  json?: boolean
}

const score = z
  .string()
  .refine((text) => /^\d+(\.\d+)?$/.test(text) && Number(text) <= 100, 'It must be a number from 0 to 100')

export default async function scanSite(
  site: string,
  { docs = site, api, oauth, minimum, json }: ScanFlags,
): Promise<boolean> {
  const least = minimum === undefined ? undefined : Number(parseInput(score, minimum, '--minimum'))
  const result = await scan({ site, docs, api, oauth })
  print(json ? JSON.stringify(result, null, 2) : describeScan(result))
  const shortfall = whyBelowMinimum(result, least)
  if (shortfall) printError(shortfall)
  return result.score !== undefined && !shortfall
}
