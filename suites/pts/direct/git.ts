import { sh } from '../../../support/quoting.ts'
import { randomValue } from '../../../support/random-value.ts'
import type { Engine } from '../contract.ts'
import { runPasses } from '../passes.ts'
import { effectiveCpus, firstLine } from './cpu-guest.ts'
import { generateCommand, type History } from './git-history.ts'

const ID = 'pts.git-generated'
const SIZES = {
  quick: { commits: 600, files: 60, lines: 100, scheduled: 2 },
  full: { commits: 10_000, files: 2000, lines: 400, scheduled: 3 },
}

/** The image's settings, such as hooks or automatic gc, must not change the work. */
const env = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Bench',
  GIT_AUTHOR_EMAIL: 'bench@example.invalid',
  GIT_COMMITTER_NAME: 'Bench',
  GIT_COMMITTER_EMAIL: 'bench@example.invalid',
  LC_ALL: 'C',
}

const FRESH_COPY = `rm -rf git-copy git-output && mkdir git-output && cp -R git-generated git-copy && cd git-copy &&
git config gc.auto 0 && git config maintenance.auto false && git update-index -q --refresh`

const operations = (message: string, threads: number): string => sh`set -e; cd git-copy; out=../git-output
git log --since=2001-01-01 --until=2018-01-01 --oneline > $out/log
git diff --shortstat first main > $out/diff
git checkout --quiet -b rename
git mv module1 renamed
git commit --quiet -m ${message}
git checkout --quiet main
git merge --quiet rename
git checkout --quiet middle
git blame module0/file0.c > $out/blame
git diff --stat main > $out/stat
git log --grep display --author Author0 --shortstat > $out/search
git log --author Author --shortstat > $out/authors
git grep -E --threads=${threads} '(static|extern) (int|double) [*]' > $out/grep`

/** Commands that read what a pass left, each with the answer that follows from the history's shape. */
function checks({ commits, files, lines }: History, message: string): [string, string | number][] {
  return [
    ['grep -c change log', commits],
    ["awk '{ print $1 }' diff", files],
    ['git -C ../git-copy log -1 --format=%s main', message],
    ["grep -c 'renamed => module1' stat", files / 10],
    ['grep -c value_0_ blame', lines],
    ["grep -c 'files changed' search", commits / 40],
    ["grep -c ' changed, ' authors", commits / 2],
    ['grep -c static grep', (files * lines) / 4],
  ]
}

export const direct: Engine<'all'> = (_cases, profile) => ({
  metrics: [ID],
  tools: ['git'],
  async measure(suiteSandbox) {
    const { scheduled, ...history } = SIZES[profile]
    await suiteSandbox.run(generateCommand(history, 'git-generated'), { env })
    const threads = await effectiveCpus(suiteSandbox)
    const workload = { program: 'git-generated 1', version: await firstLine(suiteSandbox, 'git --version'), ...history }
    return runPasses(suiteSandbox, {
      metrics: [{ id: ID, unit: 's', better: 'lower', workload, notes: { threads } }],
      scheduled,
      async pass() {
        const message = randomValue()
        await suiteSandbox.sandbox.run(FRESH_COPY, { env: { ...suiteSandbox.env, ...env } })
        const { durationMs } = await suiteSandbox.run(operations(message, threads), { env })
        const expected = checks(history, message)
        const { stdout } = await suiteSandbox.sandbox.run(
          expected.map(([command]) => `echo "$(${command})"`).join('\n'),
          {
            cwd: 'git-output',
            env: { ...suiteSandbox.env, ...env },
          },
        )
        const answers = stdout.split('\n')
        for (const [index, [command, answer]] of expected.entries()) {
          if (answers[index] === String(answer)) continue
          throw new Error(`git did not do the work: \`${command}\` gave "${answers[index] ?? ''}", not "${answer}".`)
        }
        return [durationMs / 1000]
      },
    })
  },
})
