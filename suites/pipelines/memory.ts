import { sh } from '../../support/quoting.ts'

const CGROUPS = '/sys/fs/cgroup'
const GROUP = 'sandbox-bench-pipeline'

/**
 * Makes a cgroup with all but 1 GiB of the memory and no swap, so that a task dies before the provider's agent does.
 * Prints its limit in MiB, or nothing. It gives up inside a limited cgroup, since leaving that would lift the limit.
 */
export function limitMemory(cgroups = CGROUPS, proc = '/proc'): string {
  const make = sh`top=${cgroups}; group=$top/${GROUP}
[ -w "$top/cgroup.subtree_control" ] || exit 0
own=$(sed -n 's/^0:://p' ${proc}/self/cgroup)
while [ -n "$own" ] && [ "$own" != / ]; do
  if grep -qs '^[0-9]' "$top$own/cpu.max" "$top$own/memory.max" "$top$own/cpuset.cpus"; then exit 0; fi
  own=$(dirname "$own")
done
mib=$(($(sed -n 's/^MemTotal: *\\([0-9]*\\).*/\\1/p' ${proc}/meminfo) / 1024))
max=$(grep -s '^[0-9]' "$top/memory.max") && [ $((max / 1048576)) -lt $mib ] && mib=$((max / 1048576))
mib=$((mib - 1024))
[ $mib -ge 512 ] && echo +memory > "$top/cgroup.subtree_control" && mkdir "$group" || exit 0
echo 0 > "$group/memory.swap.max"
echo $((mib * 1048576)) > "$group/memory.max" || exit 0
[ -z "$1" ] || chown "$1" "$top/cgroup.procs" "$group/cgroup.procs" "$group/cgroup.kill"
echo $mib`
  // Moving a process takes the right to write both lists. The user is given it, so that no sudo runs on a task's clock.
  return sh`if [ -w ${cgroups}/cgroup.subtree_control ]; then mib=$(sh -c ${make})
else mib=$(sudo -n sh -c ${make} sh "$(id -u)"); fi
[ -n "$mib" ] && sh -c 'echo $$ > "$0/cgroup.procs"' ${cgroups}/${GROUP} && echo "$mib"
exit 0`
}

/** Goes before a task. It uses only the shell's built-ins, since the clock is running. */
export function memoryLimitPrefix(limited: boolean): string {
  const join = limited ? `echo $$ > ${CGROUPS}/${GROUP}/cgroup.procs; ` : ''
  return `{ ${join}echo 1000 > /proc/self/oom_score_adj; } 2>/dev/null`
}

/** Prints the count of kills for memory, from the narrowest counter that there is. */
export const COUNT_OOM_KILLS = `cat ${CGROUPS}/${GROUP}/memory.events ${CGROUPS}/memory.events /proc/vmstat 2>/dev/null |
sed -n 's/^oom_kill //p' | head -n 1`

/** Ends the daemons that left a task's process group, found by the variable that they inherited. */
export function endLeftovers(variable: string, limited: boolean): string {
  const group = limited ? `echo 1 > ${CGROUPS}/${GROUP}/cgroup.kill` : ':'
  const each = sh`for file in $(grep -lsF ${variable} /proc/[0-9]*/environ); do kill -9 "$(echo "$file" | cut -d/ -f3)"; done`
  return `{ ${group}; ${each}; } 2>/dev/null`
}
