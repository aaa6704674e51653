import { isAbsolute } from 'node:path'
import { upload } from '../../../fixtures/downloads/mirrors.ts'
import { pipVariables } from '../../../fixtures/network/variables.ts'
import { sh } from '../../../support/quoting.ts'
import type { Place, Redirection } from './ecosystem.ts'
import { REPOINT_POETRY, REPOINT_UV, SERVE_FOLDER } from './python-scripts.ts'

/** Poetry cannot install from a folder, nor uv a lockfile's packages, so the sandbox serves it to itself. */
async function serveFolder({ sandbox, workspace: { root }, env }: Place, folder: string): Promise<string> {
  const wheels = await upload(sandbox, folder, `${root}/wheels`)
  const { stdout } = await sandbox.run(sh`python3 -c ${SERVE_FOLDER} ${wheels}`, { cwd: root, env })
  if (!/^\d+$/.test(stdout.trim()))
    throw new Error(`The pip mirror's server printed no port: ${JSON.stringify(stdout)}.`)
  return `http://127.0.0.1:${stdout.trim()}/simple`
}

/** Runs a script with the Python that Poetry itself is installed in. */
const withPoetry = (script: string, index: string): string =>
  sh`program=$(pyenv which poetry 2>/dev/null || command -v poetry)
python=$(sed -n '1s/^#!\\(.*python.*\\)/\\1/p' "$program")
if [ -n "$python" ]; then set -- $python; else set -- "$(dirname "$(readlink -f "$program")")/python"; fi
"$@" -c ${script} ${index}`

export async function redirectPython(place: Place, mirror: string, installers: string[]): Promise<Redirection> {
  const index = isAbsolute(mirror) ? await serveFolder(place, mirror) : mirror
  const rewrites = [
    installers.includes('uv') && sh`[ ! -f uv.lock ] || python3 -c ${REPOINT_UV} ${index} || exit`,
    installers.includes('poetry') && `[ ! -f pyproject.toml ] || { ${withPoetry(REPOINT_POETRY, index)}; } || exit`,
  ]
  return { env: pipVariables(index), rewrite: rewrites.filter(Boolean).join('\n') }
}
