import { cloneCommand } from '../../fixtures/downloads/git.ts'
import { gitRemote, provenance, sourceOf } from '../../fixtures/downloads/mirrors.ts'
import { addTest, BOTTLE, BOTTLE_TESTS, publishRoman, ROMAN_TESTS } from '../../fixtures/sample-work/projects.ts'
import { expect, MILLISECONDS, test } from '../../index.ts'
import { trial } from '../../suites/trials/needs.ts'

const jobs = [
  { name: 'bottle', module: 'bottle', tests: BOTTLE_TESTS, pin: BOTTLE, source: sourceOf('git') },
  { name: 'offline', module: 'roman', tests: ROMAN_TESTS },
]

for (const { name, module, tests, pin, source } of jobs) {
  const [cloning, testing] = [`trials.real-job.${name}.clone`, `trials.real-job.${name}.test`]

  test(
    `real job: clones ${pin ? module : 'a small project, offline,'} and passes its tests`,
    trial({ tools: ['python3', 'git'], capabilities: source?.capabilities, metrics: [cloning, testing] }),
    ({ fleet, record }) =>
      fleet(async (sandbox) => {
        const origin = pin ? { ...pin, url: await gitRemote(sandbox, pin) } : await publishRoman(sandbox)
        const clone = await sandbox.run(cloneCommand(origin, 'project'))
        const added = await addTest(sandbox, 'project', module)

        const suite = await sandbox.exec('python3 -m unittest discover -v', { cwd: 'project' })
        expect(suite).toHavePassedTests({ atLeast: tests + 1, including: [added.name] })
        expect(await sandbox.readText(added.receipt)).toBe(added.digest)

        record(cloning, clone.durationMs, { ...MILLISECONDS, ...(source && provenance(source)) })
        record(testing, suite.durationMs, { ...MILLISECONDS, workload: pin && { commit: pin.commit } })
      }),
  )
}
