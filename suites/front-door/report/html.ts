import { runText } from '../../../reporters/format.ts'
import { type Bar, bars } from '../../../reporters/html/bars.ts'
import {
  badge,
  counted,
  folded,
  html,
  labelled,
  list,
  type Markup,
  type Section,
  type Tone,
} from '../../../reporters/html/markup.ts'
import type { Finding } from '../document.ts'
import type { RankedScan } from '../ranking.ts'
import { evidenceText, findingsTally, scoreText, sortedFindings } from './wording.ts'

const TONES: Record<Finding['verdict'], Tone> = {
  pass: 'good',
  fail: 'bad',
  unknown: 'warn',
  'not-applicable': 'plain',
}

/** Addresses come from the scanned site, so they are text and never links. */
function finding({ id, group, weight, verdict, reason, evidence }: Finding): Markup {
  const items = evidence.map(
    (each) =>
      html`<small>${evidenceText(each)}</small>${each.excerpt && html`<pre tabindex="0">${each.excerpt}</pre>`}`,
  )
  return html`${badge(verdict, weight > 0 ? TONES[verdict] : 'plain')} <b>${id}</b> <span class="unit">${group}${weight > 0 && `, weight ${weight}`}</span>
<p class="reason">${reason}</p>${items.length > 0 && folded(html`<span class="unit">Evidence</span>`, items)}`
}

function findings(standing: RankedScan): Markup {
  const { scan, run } = standing
  const { scored = [], unscored = [] } = Object.groupBy(sortedFindings(scan), ({ weight }) =>
    weight > 0 ? 'scored' : 'unscored',
  )
  const { site, docs, api } = scan.links
  return folded(
    html`<b>${labelled(standing)}</b> <span class="unit">${findingsTally(scan)}</span>`,
    html`<small>Site ${site}, docs ${docs}${api && `, API ${api}`}. Version ${scan.version} of the checks, from ${runText(run)}.</small>
${list(scored.map(finding))}${unscored.length > 0 && folded(counted(unscored.length, 'unscored check'), list(unscored.map(finding)))}`,
  )
}

function bar(standing: RankedScan, contest: boolean): Bar {
  const { scan, rank, unranked } = standing
  const { score } = scan
  const segments = score && [
    { from: 0, to: score.low, fill: 'var(--c0)', title: 'Passed' },
    { from: score.low, to: score.high, fill: 'var(--bar)', title: 'Unknown' },
  ]
  return {
    rank: contest ? rank : undefined,
    name: labelled(standing),
    chart: segments && { kind: 'bar', domain: [0, 100], segments, faint: !rank },
    figure: scoreText(scan),
    aside: score?.grade,
    note: unranked && `Unranked: ${unranked}`,
  }
}

export function frontDoor(scans: RankedScan[]): Section | undefined {
  if (scans.length === 0) return undefined
  const contest = scans.filter(({ rank }) => rank).length > 1
  const rows = scans.map((each) => bar(each, contest))
  return {
    id: 'front-door',
    title: 'Front door',
    lead: "What an agent can discover at a provider's site, docs and API, out of 100. A range counts unknown checks as fails, and then as passes. The grade and the rank are those of its low end.",
    body: html`<div class="panel">${bars(rows, { max: 100, unit: '' })}</div><div class="panel findings"><h3>Findings</h3>${scans.map(findings)}</div>`,
  }
}
