import { execFileSync } from 'node:child_process'
import { folder, gapsOf, userPipeline } from '../../support/pipeline.ts'
import { lacks, succeeds } from '../../support/programs.ts'
import { loopbackServer } from '../../support/server.ts'

export const tarball = (files) => execFileSync('tar', ['-czf', '-', ...Object.keys(files)], { cwd: folder(files) })

const ZIP = `import io, json, sys, zipfile
data = io.BytesIO()
with zipfile.ZipFile(data, "w") as archive:
    for name, text in json.load(sys.stdin).items(): archive.writestr(name, text)
sys.stdout.buffer.write(data.getvalue())`

export const zip = (files) => execFileSync('python3', ['-c', ZIP], { input: JSON.stringify(files), maxBuffer: 2 ** 30 })

/** The PATH of a `local` sandbox, which does not see what is installed in a home. */
const SYSTEM_PATH = 'PATH=/usr/local/bin:/usr/bin:/bin'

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

/** Runs a pipeline on a repository of these files. */
export async function runPipeline(files, definition, { env, ...settings } = {}) {
  const user = userPipeline(definition, { files, ...settings })
  const result = await user.bench([], env)
  return { ...result, gaps: gapsOf(result.provider()), read: user.read }
}
