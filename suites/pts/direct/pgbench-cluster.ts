import { UnmetNeed } from '../../../fixtures/failures.ts'
import type { DetachedResult } from '../../../fixtures/sandbox/detached.ts'
import { inContext } from '../../../fixtures/sandbox/shell.ts'
import { quote, sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'

type Run = (command: string, env?: Record<string, string>) => Promise<DetachedResult>

export interface Cluster {
  /** The folder under which the data lies, and so the disk that is measured. */
  parent: string
  /** That is not the working directory's file system, which the rest of the run describes. */
  elsewhere: boolean
  /** Runs a client, and throws unless it exits 0. */
  run(command: string): Promise<DetachedResult>
  /** Runs the body with the server up and an empty database. */
  serve<T>(settings: string, body: () => Promise<T>): Promise<T>
}

/** Each takes a shell line as its last word. */
const SWITCHES = [
  'setpriv --reuid="$(id -u nobody)" --regid="$(id -g nobody)" --clear-groups sh -c',
  'runuser -u nobody -- sh -c',
  'su -s /bin/sh nobody -c',
]

/** PostgreSQL refuses to run as root. */
async function ordinaryUser(suiteSandbox: SuiteSandbox): Promise<Run> {
  const { sandbox } = suiteSandbox
  if ((await sandbox.run('id -u')).stdout.trim() !== '0') return (command, env) => suiteSandbox.run(command, { env })
  if (sandbox.can('non-root')) return (command, env) => suiteSandbox.run(command, { env, unprivileged: true })
  for (const through of SWITCHES) {
    const { stdout } = await sandbox.exec(`${through} 'id -u'`, { env: suiteSandbox.env })
    // The variables go inside the line, since su resets PATH.
    if (Number(stdout) > 0)
      return (command, env) =>
        suiteSandbox.run(`${through} ${quote(inContext(command, { env: { ...suiteSandbox.env, ...env } }))}`)
  }
  throw new UnmetNeed(
    'PostgreSQL does not run as root, and setpriv, runuser and su (Debian: util-linux) could not switch to nobody.',
  )
}

/** Made by the sandbox's own user, since PostgreSQL's may not write to the working directory. */
const MAKE_OPEN_FOLDER = 'folder=$(mktemp -d "$PWD/pgbench-XXXXXX") && chmod 1777 "$folder" && echo "$folder"'

async function mountOf(suiteSandbox: SuiteSandbox, folder: string): Promise<string> {
  return (await suiteSandbox.run(sh`df -P ${folder}`)).stdout.trim().split('%').at(-1) as string
}

/** The socket has a private folder of its own, since its path may be only about 100 bytes long. */
const FOLDERS = `for parent in "$OPEN_FOLDER" /var/tmp /tmp; do data=$(mktemp -d "$parent/pgbench-XXXXXX") && break; done &&
socket=$(mktemp -d /tmp/pgbench-XXXXXX) &&
printf '%s\\n' "$parent" "$data" "$socket" "$(dirname "$(readlink -f "$(command -v initdb)")"):$PATH"`

/** Makes a cluster that listens on no network port, and removes it after the body. */
export async function withCluster<T>(suiteSandbox: SuiteSandbox, body: (cluster: Cluster) => Promise<T>): Promise<T> {
  const user = await ordinaryUser(suiteSandbox)
  const OPEN_FOLDER = (await suiteSandbox.exec(MAKE_OPEN_FOLDER)).stdout.trim() || '/var/tmp'
  // initdb's own folder goes first, so that the client and the server are of one version.
  const [parent = '', PGDATA = '', PGHOST = '', PATH = ''] = (await user(FOLDERS, { OPEN_FOLDER })).stdout.split('\n')
  const env = { PATH, PGDATA, PGHOST, PGPORT: '7777', PGUSER: 'bench', PGDATABASE: 'bench', LC_ALL: 'C' }
  const run: Cluster['run'] = (command) => user(`cd "$PGHOST" || exit\n${command}`, env)

  const serve: Cluster['serve'] = async (settings, work) => {
    const options = quote(`-c listen_addresses= -k ${PGHOST} ${settings}`)
    await run(`pg_ctl start -s -w -t 300 -l log -o ${options} || { tail log >&2; exit 1; }`)
    try {
      await run('dropdb --if-exists bench && createdb bench')
      return await work()
    } finally {
      await run('dropdb --if-exists bench; pg_ctl stop -s -w -t 300 -m fast || ! pg_ctl status')
    }
  }

  try {
    await run('initdb --encoding=SQL_ASCII --locale=C --username=bench --auth=trust --no-sync')
    const elsewhere = (await mountOf(suiteSandbox, parent)) !== (await mountOf(suiteSandbox, '.'))
    return await body({ parent, elsewhere, run, serve })
  } finally {
    // The sandbox is destroyed next, and a failure here would hide the body's.
    await run('rm -rf "$PGDATA" "$PGHOST"').catch(() => undefined)
  }
}
