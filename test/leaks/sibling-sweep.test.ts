import { expect, test } from 'vitest'
import { freshLabels, shareOf } from '../../providers/labels.ts'
import { project } from '../support/project.ts'

test("a job's sweep leaves alone what a sibling job of the same run has on the account", async () => {
  const live = (name) =>
    JSON.stringify({ id: name, labels: freshLabels(shareOf({ runId: 'night', owner: 'abcdef0123' }, name), 600_000) })
  const p = project({
    providers: `fake('a'), fake('b', { dir: process.cwd() + '/fake/a' })`,
    files: { 'fake/a/live/a': live('a'), 'fake/a/live/b': live('b') },
  })
  expect([(await p.cli(['sweep', 'a', '--run', 'night', '--yes'])).code, p.live()]).toEqual([0, ['b']])
  expect([(await p.cli(['sweep', '--run', 'night', '--yes'])).code, p.live()]).toEqual([0, []])
})
