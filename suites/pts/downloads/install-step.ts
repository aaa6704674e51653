import { sh } from '../../../support/quoting.ts'

/** Takes the place of the line of a profile's install.sh that downloads. */
export interface InstallStep {
  /** The whole line, as a pattern of sed's. */
  line: string
  /** It finds the downloads in $PTS_DOWNLOAD_CACHE, and its exit code is the install's. */
  script: string
}

/** A shell line that prints an install.sh with the step in it. */
export function withStep({ line, script }: InstallStep, installer: string): string {
  return sh`printf 'step() {\\n%s\\n}\\n' ${script} && sed ${`s|^${line}$|step; echo $? > ~/install-exit-status; [ "$(cat ~/install-exit-status)" = 0 ] \\|\\| exit|`} ${installer}`
}
