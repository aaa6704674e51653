import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gitRemote, type Pin, type Source, sourceOf, uploadCommit } from '../../fixtures/downloads/mirrors.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { settings } from '../../fixtures/settings.ts'
import { keepSecret } from '../../support/redaction.ts'
import { UsageError } from '../../support/usage-error.ts'

/** Where a pipeline's repository comes from. */
export interface RepositorySource extends Source {
  /** Makes it reachable from the sandbox, untimed. */
  locate(sandbox: Sandbox, env: Record<string, string>): Promise<Pin>
}

const REMOTE = /^(?!file:)([a-z][a-z0-9+]*:\/\/|[\w.-]+@[\w.-]+:)/
const REGISTRIES = ['npm', 'pip', 'go', 'cargo'] as const

const isAtHand = (name: (typeof REGISTRIES)[number]): boolean => !sourceOf(name).capabilities.includes('internet')

export function repositorySourceOf({ url, commit }: Pin, offline = false): RepositorySource {
  if (REMOTE.test(url)) {
    const { password, username } = URL.parse(url) ?? {}
    const token = password || (url.startsWith('http') && username)
    if (token) keepSecret(token)
    const { kind, capabilities } = sourceOf('git')
    return {
      kind,
      capabilities: offline || REGISTRIES.some(isAtHand) ? capabilities : ['internet', 'downloads'],
      locate: async (sandbox) => ({ url: await gitRemote(sandbox, { url, commit }), commit }),
    }
  }
  const folder = url.startsWith('file:') ? fileURLToPath(url) : resolve(settings().root, url)
  if (!existsSync(folder)) throw new UsageError(`pipeline(): url is neither a git URL nor a folder: ${folder}`)
  return {
    kind: 'folder',
    capabilities: offline ? [] : ['downloads'],
    locate: async (sandbox) => ({ url: await uploadCommit(sandbox, folder, commit), commit }),
  }
}
