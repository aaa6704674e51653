import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { judge, type PassedTestsOptions } from '../../fixtures/summaries/verdict.ts'
import { SAMPLES, type Sample, sample } from './samples.ts'

interface Case extends Sample {
  expect: PassedTestsOptions
  right: 'pass' | 'fail'
  why: string
}

const names = readdirSync(new URL('verdicts/', SAMPLES)).map((file) => file.replace(/\.json$/, ''))

const DRESSINGS: Record<string, (line: string) => string> = {
  colour: (line) => `\x1b[32m${line}\x1b[0m`,
  Turborepo: (line) => `@acme/web:test: ${line}`,
  concurrently: (line) => `[web] ${line}`,
  'Docker Compose with timestamps': (line) => `web-1  | 2026-01-02T03:04:05.678901234Z ${line}`,
}

describe.each(names)('%s', (name) => {
  const run = sample(`verdicts/${name}`) as Case
  const check = (output: Sample): void => {
    const { reasons } = judge(output, run.expect)
    if (run.right === 'pass') expect(reasons, run.why).toEqual([])
    else expect(reasons, run.why).not.toEqual([])
  }

  test(`is a ${run.right}`, () => check(run))

  test.each(Object.entries(DRESSINGS))('is the same with CRLF and %s', (_, dress) => {
    const dressed = (text: string): string => text.replace(/[^\r\n]+|(?<=\n)(?=\n)/g, dress).replaceAll('\n', '\r\n')
    check({ ...run, stdout: dressed(run.stdout), stderr: dressed(run.stderr) })
  })
})
