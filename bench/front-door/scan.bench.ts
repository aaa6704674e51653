import { test as plain } from 'vitest'
import { settings } from '../../fixtures/settings.ts'
import { describeFinding, describeScore } from '../../suites/front-door/describe.ts'
import { linksToScan, testWithScan } from '../../suites/front-door/fixtures.ts'
import { whyBelowMinimum } from '../../suites/front-door/score.ts'

const links = await linksToScan()
const SCORE = 'front-door.score'
const scoring = { meta: { sandboxBenchNeeds: { metrics: [SCORE] } } }

if (typeof links === 'string') plain('scores the front door', scoring, ({ skip }) => skip(links))
else {
  const test = testWithScan(links)

  // A check that fails is a finding about the site, so it lowers the score and is no test of its own.
  test('scores the front door', scoring, async ({ scan, record, annotate }) => {
    if (!scan.score) throw new Error(describeScore(scan))
    for (const finding of scan.findings) {
      const losesPoints = finding.weight > 0 && (finding.verdict === 'fail' || finding.verdict === 'unknown')
      await annotate(describeFinding(finding), losesPoints ? 'warning' : 'notice')
    }
    await annotate(describeScore(scan))

    const shortfall = whyBelowMinimum(scan, settings().frontDoor.minimum)
    if (shortfall) throw new Error(shortfall)
    record(SCORE, scan.score.low, {
      unit: 'points',
      better: 'higher',
      internet: true,
      workload: { version: scan.version },
    })
  })
}
