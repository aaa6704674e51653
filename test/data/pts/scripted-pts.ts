import { ptsXml } from '../../../suites/pts/phoronix/config.ts'

export const result = (Identifier, Description, Scale, RawString, details = {}) => ({
  Identifier,
  Description,
  Scale,
  Data: { Entry: { Identifier: 'sandbox', RawString, JSON: JSON.stringify(details) } },
})

/** An executable that logs its calls to `calls`, saves the given results and trial logs and, like PTS, always exits 0. */
export function scriptedPts({ version = '10.8.4', installs = true, results = undefined, trials = [] } = {}) {
  const log = trials.map((output, index) => `#####\nsandbox - Run ${index + 1}\n2026-01-01 00:00:00\n#####\n${output}\n`).join('')
  const save = `mkdir -p "$home/test-results/$TEST_RESULTS_NAME"
cat > "$home/test-results/$TEST_RESULTS_NAME/composite.xml" <<'XML'
${ptsXml({ Result: results ?? [] })}
XML
mkdir -p "$home/test-results/$TEST_RESULTS_NAME/test-logs/hash"
cat > "$home/test-results/$TEST_RESULTS_NAME/test-logs/hash/sandbox.log" <<'LOG'
${log}
LOG`
  return `#!/bin/sh
export PTS_DIR=/usr/share/phoronix-test-suite
home=$PTS_USER_PATH_OVERRIDE config=/etc/phoronix-test-suite.xml
[ -w $config ] || config=$home/user-config.xml
echo "$* [$PRESET_OPTIONS] [$FORCE_TIMES_TO_RUN] [$CFLAGS_OVERRIDE]" >> "$HOME/calls"
cat "$config" > "$HOME/config-$1"
case $1 in
version) echo "Phoronix Test Suite v${version}" ;;
batch-install) mkdir -p "$home/installed-tests/$2"
  ${installs ? 'echo "$2 - A title" > "$home/list"' : 'echo "The installer failed."; echo "gcc: fatal error" > "$home/installed-tests/$2/install.log"'} ;;
list-installed-tests) cat "$home/list" ;;
batch-run) ${results ? save : 'echo "[PROBLEM] Nothing to run."'}
esac
exit 0
`
}
