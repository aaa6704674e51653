import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { project, scratch } from './project.ts'

export function folder(files) {
  const dir = scratch()
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
  return dir
}

/** A user's project whose one bench file is a pipeline on a folder. */
export function userPipeline(definition, { files = { README: '' }, ...settings } = {}) {
  const url = folder(files)
  const line =
    'git init -q && git add . && git -c user.name=t -c user.email=t@invalid commit -qm t && git rev-parse HEAD'
  const commit = execFileSync('sh', ['-c', line], { cwd: url, encoding: 'utf8' }).trim()
  const file = `import { pipeline } from 'vitest-sandbox-bench'
pipeline(${JSON.stringify({ name: 'app', url, commit, freeDiskGiB: 0, ...definition })})`
  return project({ providers: 'local()', ...settings, files: { 'bench/app.bench.ts': file } })
}

export const gapsOf = (provider) =>
  Object.fromEntries(provider.gaps.map((gap) => [gap.metrics[0].split('.').at(-1), gap]))
export const ids = (provider) => provider.metrics.map(({ id }) => id)
