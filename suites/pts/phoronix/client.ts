import { sourceOf } from '../../../fixtures/downloads/mirrors.ts'
import { UnmetNeed } from '../../../fixtures/failures.ts'
import type { DetachedResult } from '../../../fixtures/sandbox/detached.ts'
import { describeWithLog } from '../../../fixtures/sandbox/shell.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import type { PinnedFile } from '../downloads/contract.ts'
import { CACHE, PTS_VERSION } from '../downloads/pins.ts'
import { configXml } from './config.ts'
import { unpackRelease } from './release.ts'

/** PTS in one sandbox. Its exit code says little: it is 0 after nearly every failure. */
export interface Client {
  /** Holds its profiles, installed tests and results. */
  home: string
  call(words: string[], env?: Record<string, string>): Promise<DetachedResult>
}

const SYSTEM_CONFIG = '/etc/phoronix-test-suite.xml'

/** PTS ignores a private configuration when it may write to the system's, so ours stands in for the length of a call. */
const withConfig = (home: string, xml: string): string => sh`set -e; home=${home}; system=${SYSTEM_CONFIG}
printf %s ${xml} > "$home/user-config.xml"
if [ -w "$system" ] || { [ -w /etc ] && [ -w /var/lib ]; }; then
  if [ -e "$system" ]; then cp "$system" "$home/system.xml"; trap 'cat "$home/system.xml" > "$system"' EXIT
  else trap 'rm -f "$system"' EXIT; fi
  trap 'exit 143' HUP INT TERM
  cat "$home/user-config.xml" > "$system"
fi
export PHP_BIN="$(command -v php)"
unset MONITOR PRESET_OPTIONS_VALUES NO_FILE_HASH_CHECKS IGNORE_RUNS TOTAL_LOOP_COUNT TOTAL_LOOP_TIME \\
  FORCE_MIN_TIMES_TO_RUN FORCE_ABSOLUTE_MIN_TIMES_TO_RUN FORCE_TIMES_TO_RUN_MULTIPLE FORCE_MIN_DURATION_PER_TEST
`

function clientOf(suiteSandbox: SuiteSandbox, home: string, launcher: string): Client {
  const shared = {
    PTS_USER_PATH_OVERRIDE: `${home}/`,
    PTS_DOWNLOAD_CACHE: `${home}/${CACHE}/`,
    PTS_SILENT_MODE: '1',
    // The default modules check for updates, query openbenchmarking.org and start a web server.
    PTS_IGNORE_MODULES: '1',
    NO_EXTERNAL_DEPENDENCIES: '1',
  }
  return {
    home,
    call: (words, env) =>
      suiteSandbox.exec(withConfig(home, configXml(home)) + sh`${launcher} ${words}`, {
        env: { ...shared, ...env },
        killLeftovers: true,
      }),
  }
}

const versionIn = ({ stdout }: DetachedResult): string | undefined => /Phoronix Test Suite v(\S+)/.exec(stdout)?.[1]

/** The image's PTS if it has the pinned version, and otherwise the release. */
export async function openClient(suiteSandbox: SuiteSandbox, suite: string, release: PinnedFile): Promise<Client> {
  // In the working directory, so that disk suites measure the disk that a user's work would be on.
  const home = (await suiteSandbox.run('mkdir -p phoronix && cd phoronix && pwd')).stdout.trim()
  const image = clientOf(suiteSandbox, home, 'phoronix-test-suite')
  const found = versionIn(await image.call(['version']))
  if (found === PTS_VERSION) return image

  if (!sourceOf('phoronix').capabilities.every((capability) => suiteSandbox.sandbox.can(capability))) {
    throw new UnmetNeed(
      `The sandbox has ${found ? `phoronix-test-suite ${found}` : 'no phoronix-test-suite'}, and cannot download ` +
        `${PTS_VERSION}. Put it in the image, set \`mirrors.phoronix\` to a folder, or use the direct engine.`,
    )
  }
  suiteSandbox.progress(`installing PTS ${PTS_VERSION}`)
  const unpacked = clientOf(suiteSandbox, home, await unpackRelease(suiteSandbox, suite, `${home}/release`, release))
  const answer = await unpacked.call(['version'])
  if (versionIn(answer) === PTS_VERSION) return unpacked
  throw new Error(`The release of PTS ${PTS_VERSION} does not start: it ${describeWithLog('starting PTS', answer)}`)
}
