import { assert, test as plain } from 'vitest'
import { settings } from '../../fixtures/settings.ts'
import { CHECKS } from '../../suites/front-door/checks/index.ts'
import { describeFinding, describeScore } from '../../suites/front-door/describe.ts'
import { shortfallOf } from '../../suites/front-door/score.ts'
import { linksToScan, testOn } from '../../suites/front-door/suite.ts'

const links = await linksToScan()
const SCORE = 'front-door.score'
const scoring = { meta: { sandboxBenchNeeds: { metrics: [SCORE] } } }

if (typeof links === 'string') plain('scores the front door', scoring, ({ skip }) => skip(links))
else {
  const test = testOn(links)

  // Each of these passes by reaching a verdict. The verdict on the site is its annotation.
  for (const [index, { id }] of CHECKS.entries()) {
    test(`reaches a verdict on ${id}`, async ({ scan, annotate, skip }) => {
      const finding = scan.findings[index]
      assert(finding)
      skip(finding.verdict === 'not-applicable', finding.reason)
      await annotate(
        describeFinding(finding),
        finding.verdict === 'pass' || finding.weight === 0 ? 'notice' : 'warning',
      )
    })
  }

  test('scores the front door', scoring, async ({ scan, record, annotate, skip }) => {
    const shortfall = shortfallOf(scan, settings().frontDoor.minimum)
    if (shortfall) throw new Error(shortfall)
    if (!scan.score) return skip(describeScore(scan))
    await annotate(describeScore(scan))
    record(SCORE, scan.score.low, {
      unit: 'points',
      better: 'higher',
      internet: true,
      workload: { version: scan.version },
    })
  })
}
