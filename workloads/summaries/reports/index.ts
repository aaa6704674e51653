import { readGo } from '../console/go.ts'
import { readTap } from '../console/tap.ts'
import { addUp, type Reading, unreadableReport } from '../summary.ts'
import { clip, plain } from '../text.ts'
import { readJestJson } from './jest-json.ts'
import { readJunit } from './junit.ts'
import { readMochaJson } from './mocha-json.ts'
import { readPlaywrightJson } from './playwright-json.ts'

function readJson(text: string): Reading {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return unreadableReport('unknown', 'is truncated or malformed JSON')
  }
  const reading = readJestJson(json) ?? readMochaJson(json) ?? readPlaywrightJson(json)
  return reading ?? unreadableReport('unknown', 'is JSON, but not from Vitest, Jest, Mocha, Playwright or Go')
}

export function readReport(report: string): Reading {
  const text = plain(report).trim()
  if (!text) return unreadableReport('unknown', 'is empty')
  if (text.startsWith('<')) return readJunit(text)
  const isGo = /^\{"(?:Time|Action|ImportPath)":/.test(text)
  if (text.startsWith('{') && !isGo) return readJson(text)
  const lines = text.split(/\n+/).map((line) => clip(line.trimEnd()))
  const runs = isGo ? readGo(lines) : readTap(lines)
  const reading = addUp(runs)
  return reading ? { ...reading, source: 'report' } : unreadableReport('unknown', 'is not JUnit XML, JSON or TAP')
}
