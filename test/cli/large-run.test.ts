import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { toJson } from '../../reporters/json.ts'
import { readRun } from '../../run/stored-runs.ts'
import { project, REPO } from '../support/project.ts'

test('a run document of 100 MB is read whole', { timeout: 60_000 }, () => {
  const folder = join(REPO, 'test/data/runs')
  const stored = readdirSync(folder).find((name) => name.endsWith('.json'))
  const run = JSON.parse(readFileSync(join(folder, stored), 'utf8'))
  run.providers[0].metrics[0].sandboxes[0].notes = { log: 'x'.repeat(1e8) }
  const path = join(project({ files: { 'run.json': toJson(run) } }).root, 'run.json')
  expect(statSync(path).size).toBeGreaterThan(1e8)
  expect(readRun(path).providers[0].metrics[0].sandboxes[0].notes.log.length).toBe(1e8)
})
