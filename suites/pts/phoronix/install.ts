import { reachable } from '../../../fixtures/downloads/allow-list.ts'
import type { ExecResult } from '../../../fixtures/sandbox/shell.ts'
import { describeWithLog } from '../../../fixtures/sandbox/shell.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import { withStep } from '../downloads/install-step.ts'
import type { Client } from './client.ts'
import type { Adjustment, PinnedProfile } from './contract.ts'

export const folderOf = ({ home }: Client, { identifier }: PinnedProfile): string =>
  `${home}/installed-tests/${identifier}`

/** Gives the installer our step for its own download, after which the profile has no use for PTS's internet access. */
async function replaceDownload(
  { sandbox, run }: SuiteSandbox,
  { home }: Client,
  profile: PinnedProfile,
): Promise<void> {
  if (!profile.download) return
  const { step, mirror, url } = profile.download
  if (!(await sandbox.mirror('phoronix')) && !(await sandbox.mirror(mirror))) await reachable(url)
  await run(
    `{ echo '#!/bin/sh' && ${withStep(step, 'install.sh')}; } > edited && mv edited install.sh &&
sed /RequiresInternet/d test-definition.xml > edited && mv edited test-definition.xml`,
    { cwd: `${home}/test-profiles/${profile.identifier}` },
  )
}

/** Installs the profile and confirms that. Returns the version of the tool, where the profile does not pin it. */
export async function install(
  suiteSandbox: SuiteSandbox,
  pts: Client,
  profile: PinnedProfile,
  adjustment: Adjustment,
): Promise<string | undefined> {
  const { identifier, identify } = profile
  const folder = folderOf(pts, profile)
  /** PTS prints at most a line of what the installer did. */
  async function explain(result: ExecResult): Promise<string> {
    const log = await suiteSandbox.exec(sh`cat ${folder}/install.log`)
    return describeWithLog(`installing ${identifier}`, { ...result, stderr: log.stdout + result.stderr })
  }

  suiteSandbox.progress(`installing ${identifier}`)
  for (const [name, content] of Object.entries(adjustment.files ?? {}))
    await suiteSandbox.sandbox.writeFile(`${pts.home}/test-profiles/${identifier}/${name}`, content)
  await replaceDownload(suiteSandbox, pts, profile)
  const attempt = await pts.call(['batch-install', identifier], adjustment.env)
  const listed = await pts.call(['list-installed-tests'])
  if (!listed.stdout.split(/\s+/).includes(identifier))
    throw new Error(`PTS did not install ${identifier}: it ${await explain(attempt)}`)
  if (!identify) return undefined
  const checked = await suiteSandbox.exec(identify, { cwd: folder })
  if (checked.exitCode === 0 && checked.stdout.trim()) return checked.stdout.trim()
  throw new Error(`PTS lists ${identifier} as installed, but \`${identify}\` ${await explain(checked)}`)
}
