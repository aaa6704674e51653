import type { Span } from '../summary.ts'
import { indentOf } from '../text.ts'

const VERSION = /^TAP version \d+$/
const PLAN = /^1\.\.(\d+)(?: *#.*)?$/
/** Go's `ok`, two spaces and a tab is no test point. */
const POINT = /^(?:not )?ok(?: (?! \t)|$)/
const BAIL_OUT = /^Bail out!/i
const STRUCTURE = /^(?:\}|# (?:Subtest\b.*|[a-z_]+ [\d.]+))$/
/** The parser hands a line down through every level, so its work grows with the square of the depth. */
const DEEPEST_INDENT = 128

export interface TapDocument extends Span {
  lines: string[]
}

interface Draft extends TapDocument {
  planned?: number
  points: number
  /** A stray `ok` is common in other output, so TAP needs a version, a plan, a failure, a bail-out or a sequence. */
  isTap: boolean
}

function startsAnother({ planned, points }: Draft, line: string): boolean {
  if (VERSION.test(line)) return true
  return planned !== undefined && (PLAN.test(line) || (points >= planned && POINT.test(line)))
}

/** Picks TAP out of other output, a document for each run, without the diagnostics that are slow to parse. */
export function findTapDocuments(lines: string[]): TapDocument[] {
  const drafts: Draft[] = []
  let yamlIndent: number | undefined
  let afterPoint = false
  for (const [index, untrimmed] of lines.entries()) {
    const indent = indentOf(untrimmed)
    const line = untrimmed.slice(indent)
    let draft = drafts.at(-1)
    if (yamlIndent !== undefined && indent >= yamlIndent) {
      const margin = ' '.repeat(yamlIndent)
      if (indent === yamlIndent && line === "type: 'suite'")
        draft?.lines.push(`${margin}---`, untrimmed, `${margin}...`)
      if (indent === yamlIndent && line === '...') yamlIndent = undefined
      continue
    }
    yamlIndent = afterPoint && indent > 0 && line === '---' ? indent : undefined
    afterPoint = POINT.test(line)
    const plan = PLAN.exec(line)
    const proves =
      BAIL_OUT.test(line) ||
      (indent === 0 &&
        (!!plan || VERSION.test(line) || /^not ok \d/.test(line) || (draft?.points === 1 && /^ok 2 \S/.test(line))))
    if (indent > DEEPEST_INDENT || !(afterPoint || plan || proves || (draft && STRUCTURE.test(line)))) continue
    if (!draft || (indent === 0 && startsAnother(draft, line))) {
      // A numbered point that follows a complete run and starts no new one is one more than was planned.
      const overruns = draft?.planned !== undefined && /^(?:not )?ok (?!1\b)\d/.test(line)
      if (!draft || !overruns) drafts.push({ start: index, end: index, lines: [], points: 0, isTap: false })
      draft = drafts.at(-1) as Draft
    }
    draft.lines.push(untrimmed)
    draft.isTap ||= proves
    if (afterPoint || plan) draft.end = index
    if (indent === 0 && afterPoint) draft.points++
    if (indent === 0 && plan) draft.planned = Number(plan[1])
  }
  return drafts.filter(({ isTap }) => isTap)
}
