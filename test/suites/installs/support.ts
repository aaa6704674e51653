import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { lacks, succeeds } from '../../support/programs.ts'
import { project, scratch } from '../../support/project.ts'
import { loopbackServer } from '../../support/server.ts'

export function folder(files) {
  const dir = scratch()
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), content)
  }
  return dir
}

export const tarball = (files) => execFileSync('tar', ['-czf', '-', ...Object.keys(files)], { cwd: folder(files) })

const ZIP = `import io, json, sys, zipfile
data = io.BytesIO()
with zipfile.ZipFile(data, "w") as archive:
    for name, text in json.load(sys.stdin).items(): archive.writestr(name, text)
sys.stdout.buffer.write(data.getvalue())`

export const zip = (files) => execFileSync('python3', ['-c', ZIP], { input: JSON.stringify(files), maxBuffer: 2 ** 30 })

/** The PATH of a `local` sandbox, which does not see what is installed in a home. */
export const SYSTEM_PATH = 'PATH=/usr/local/bin:/usr/bin:/bin'

/** Whether a `local` sandbox would find it neither in the system's folders nor among the pinned packages. */
export const lacksTool = (name) =>
  lacks(
    `${name}, which .ci/package-managers or .ci/run installs`,
    succeeds(`${SYSTEM_PATH}; command -v ${name} || ls /opt/sandbox-bench/*/bin/${name}`),
  )

/** A registry on loopback, under a path as a company's is. It serves what is put in `files`, and logs each request. */
export async function registry() {
  const [files, log] = [new Map(), []]
  const origin = await loopbackServer(({ url }, reply) => {
    const path = decodeURIComponent(url).replace(/^\/mirror\//, '')
    log.push(path)
    const type = path.endsWith('/') ? 'text/html' : 'application/json'
    reply.writeHead(files.has(path) ? 200 : 404, { 'content-type': type, 'cache-control': 'max-age=3600' })
    reply.end(files.get(path))
  })
  return { url: `${origin}/mirror`, files, log }
}

/** Runs a user's project whose one bench file is a pipeline on a repository of these files. */
export async function runPipeline(files, definition, { env, ...settings } = {}) {
  const url = folder(files)
  const line =
    'git init -q && git add . && git -c user.name=t -c user.email=t@invalid commit -qm t && git rev-parse HEAD'
  const commit = execFileSync('sh', ['-c', line], { cwd: url, encoding: 'utf8' }).trim()
  const file = `import { pipeline } from 'vitest-sandbox-bench'
pipeline(${JSON.stringify({ name: 'app', url, commit, freeDiskGiB: 0, ...definition })})`
  const user = project({ providers: 'local()', ...settings, files: { 'bench/app.bench.ts': file } })
  const result = await user.bench([], env)
  const gaps = Object.fromEntries(result.provider().gaps.map((gap) => [gap.metrics[0].split('.').at(-1), gap]))
  return { ...result, gaps, read: user.read }
}
