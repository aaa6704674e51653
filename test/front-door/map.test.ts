import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECKS, UNSCORED_GROUPS } from '../../suites/front-door/checks/index.ts'
import { REPO } from '../support/project.ts'

const read = (name) => readFileSync(join(REPO, 'docs', name), 'utf8')
const map = read('front-door-map.md')
const ids = CHECKS.map(({ id }) => id)
const namesIn = (cell) => cell.match(/[\w-]+/g) ?? []
const rows = [...map.matchAll(/^\| (`.*)\|(.*)\|(.*)\|$/gm)].flatMap(([, theirs, ours, note]) =>
  namesIn(theirs).map((id) => ({ id, ours: namesIn(ours), note: note.trim() })),
)

test('the map has 119 distinct ids, each with a check that exists or a reason', () => {
  expect([rows.length, new Set(rows.map(({ id }) => id)).size]).toEqual([119, 119])
  expect(rows.flatMap(({ ours }) => ours).filter((id) => !ids.includes(id))).toEqual([])
  const leftOut = rows.filter(({ ours }) => ours.length === 0)
  expect(leftOut.filter(({ note }) => !/^Left out: \w+ \w+/.test(note))).toEqual([])
  expect(map).toContain(`covers ${119 - leftOut.length} and leaves out ${leftOut.length}`)
})

test('every extra check is unscored and in the map, and every check is in the manual', () => {
  const mapped = rows.flatMap(({ ours }) => ours)
  expect(UNSCORED_GROUPS.filter(({ id, weight }) => weight > 0 || !mapped.includes(id))).toEqual([])
  const manual = read('front-door.md')
  expect(ids.filter((id) => !manual.includes(`| \`${id}\` |`))).toEqual([])
})
