import { globSync, rmSync, statSync } from 'node:fs'

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/** Tests that start Vitest or the command run the bundle, which is what users install. */
export default async function setup(project) {
  if (project.vitest.config.benchmarkOnly) return
  const sources = globSync([
    '*.ts',
    'pnpm-lock.yaml',
    '{analysis,bench,cleanup,cli,config,fixtures,plugin,providers,rehearsal,reporters,run,suites,support}/**/*.ts',
  ])
  const builtAt = changedAt('dist/BUNDLED-LICENCES.txt')
  if (sources.every((path) => changedAt(path) < builtAt)) return
  for (const stale of globSync('dist/bench/**/*.js')) rmSync(stale)
  await (await import('../../bundle.ts')).bundle()
}
