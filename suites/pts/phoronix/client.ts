import { UnmetNeed } from '../../../fixtures/failures.ts'
import type { DetachedResult } from '../../../fixtures/sandbox/detached.ts'
import { describeExit } from '../../../fixtures/sandbox/shell.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import { configXml } from './config.ts'
import { type Release, unpackRelease, VERSION } from './release.ts'

interface Call {
  env?: Record<string, string>
  /** Lets PTS fetch profiles and sources. */
  online?: boolean
}

/** PTS in one sandbox. Its exit code says little: it is 0 after nearly every failure. */
export interface Client {
  /** Holds its profiles, installed tests and results. */
  home: string
  call(words: string[], options?: Call): Promise<DetachedResult>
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
    PTS_SILENT_MODE: '1',
    // The default modules check for updates, query openbenchmarking.org and start a web server.
    PTS_IGNORE_MODULES: '1',
    NO_EXTERNAL_DEPENDENCIES: '1',
  }
  return {
    home,
    call: (words, { env, online = false } = {}) =>
      suiteSandbox.exec(withConfig(home, configXml(home, online)) + sh`${launcher} ${words}`, {
        env: { ...shared, ...env },
        killLeftovers: true,
      }),
  }
}

const versionIn = ({ stdout }: DetachedResult): string | undefined => /Phoronix Test Suite v(\S+)/.exec(stdout)?.[1]

/** The image's PTS if it has the pinned version, and otherwise the release. */
export async function openClient(suiteSandbox: SuiteSandbox, release: Release): Promise<Client> {
  // In the working directory, so that disk suites measure the disk that a user's work would be on.
  const home = (await suiteSandbox.run('mkdir -p phoronix && cd phoronix && pwd')).stdout.trim()
  const image = clientOf(suiteSandbox, home, 'phoronix-test-suite')
  const found = versionIn(await image.call(['version']))
  if (found === VERSION) return image

  if (!suiteSandbox.sandbox.can('internet') || !suiteSandbox.sandbox.can('downloads')) {
    throw new UnmetNeed(
      `The sandbox has ${found ? `phoronix-test-suite ${found}` : 'no phoronix-test-suite'}, and cannot download ` +
        `${VERSION}. Put it in the image, or use the direct engine.`,
    )
  }
  suiteSandbox.progress(`installing PTS ${VERSION}`)
  const unpacked = clientOf(suiteSandbox, home, await unpackRelease(suiteSandbox, `${home}/release`, release))
  const answer = await unpacked.call(['version'])
  if (versionIn(answer) === VERSION) return unpacked
  throw new Error(`The release of PTS ${VERSION} does not start: it ${describeExit(answer)}`)
}
