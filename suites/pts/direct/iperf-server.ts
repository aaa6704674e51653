import { sh } from '../../../support/quoting.ts'

/**
 * A shell line that runs a client against a server of its own. It waits on the server's log,
 * since a trial connection would use up a one-shot server.
 */
export function withOwnServer(host: string, port: number, client: string): string {
  return `log=$(mktemp) || exit
${sh`iperf3 -s -1 -B ${host} -p ${port}`} --forceflush > "$log" 2>&1 &
server=$!
trap 'kill $server 2>/dev/null; rm -f "$log"' EXIT
until grep -q listening "$log"; do
  kill -0 $server 2>/dev/null || { cat "$log" >&2; exit 1; }
  sleep 0.02
done
${client}`
}
