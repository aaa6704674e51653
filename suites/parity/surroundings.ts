import { currentEgress } from '../../fixtures/downloads/allow-list.ts'
import { defaultProbeUrl, outboundProbe, probeUrl } from '../../fixtures/sandbox/outbound.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { head } from '../../support/text.ts'

/** Each with the flag that prints its version. */
const TOOLS = {
  bash: '--version',
  git: '--version',
  python3: '--version',
  pip: '--version',
  node: '--version',
  npm: '--version',
  cc: '--version',
  make: '--version',
  curl: '--version',
  tar: '--version',
  docker: '--version',
}

const USER = `echo "user.name=$(id -un 2>/dev/null || id -u)"
if [ "$(id -u)" = 0 ]; then as=yes; elif sudo -n true 2>/dev/null; then as='with sudo'; else as=no; fi
echo "user.root=$as"
if [ -w "$HOME" ]; then echo 'user.home=writable'; else echo 'user.home=not writable'; fi`

const SHELL = `echo "shell.sh=$(basename "$(readlink -f "$(command -v sh)")")"
echo "shell.locale=\${LC_ALL:-\${LANG:-unset}}"; echo "shell.umask=$(umask)"; echo "shell.open-files=$(ulimit -n)"
echo "system.machine=$(uname -sm)"; echo "system.os=$(. /etc/os-release && echo "$PRETTY_NAME")"`

const DISK = `df -Pk . | { read -r _; read -r _ size _; echo "disk.size=$size"; }
echo "disk.file-system=$(stat -f -c %T . 2>/dev/null)"; echo "disk.largest-file=$(ulimit -f)"`

const PROXY = `if [ -n "$https_proxy$HTTPS_PROXY$http_proxy$HTTP_PROXY" ]; then echo network.proxy=set; else echo network.proxy=none; fi`

function toolProbe([tool, flag]: [string, string]): string {
  return `if command -v ${tool} >/dev/null; then echo "tools.${tool}=$(${tool} ${flag} 2>&1 | head -n 1)"; else echo tools.${tool}=absent; fi`
}

/** Without what varies between two sandboxes of one provider, or means nothing to a task. */
function tidy(name: string, value: string): string {
  if (name.startsWith('tools.')) return /\d+\.\d+/.exec(value)?.[0] ?? (value === 'absent' ? value : 'present')
  if (name === 'disk.size' && Number(value) > 0) return `${Number((Number(value) / 2 ** 20).toPrecision(2))} GiB`
  return head(value, 80) || 'unknown'
}

/** What a task finds around it: its user, shell, tools, disk and network, as `area.name`. */
export async function observeSurroundings(sandbox: Sandbox): Promise<Record<string, string>> {
  const url = probeUrl() ?? (sandbox.can('internet') ? defaultProbeUrl(await currentEgress()) : undefined)
  const outbound = `${url ? outboundProbe(url) : "reach='switched off'"}\necho "network.outbound=$reach"`
  const { stdout } = await sandbox.run(
    [USER, SHELL, ...Object.entries(TOOLS).map(toolProbe), DISK, PROXY, outbound].join('\n'),
  )
  const lines = [...stdout.matchAll(/^([a-z]+\.[\w-]+)=(.*)$/gm)]
  return Object.fromEntries(lines.map(([, name = '', value = '']) => [name, tidy(name, value)]))
}
