/** Where the sandbox's user is root, a user namespace gives that up and keeps the files writable. */
const UNPRIVILEGED = `[ "$(id -u)" = 0 ] || exec sh -c -- "$1"
exec unshare --user --map-user=1000 --map-group=1000 sh -c -- "$1"`

/** The arguments with which `sh` runs a line, if need be as a user other than root. */
export function shellArguments(line: string, unprivileged = false): string[] {
  return unprivileged ? ['-c', UNPRIVILEGED, 'sh', line] : ['-c', '--', line]
}

/** Makes the folder of the path in `$1`, which starts with `/` or `./`. It starts no process if the folder is there. */
export const MAKE_PARENT = `{ [ -d "\${1%/*}/" ] || mkdir -p "\${1%/*}"; }`

/** A path that no program can take for an option. */
export function operand(path: string): string {
  return path.startsWith('/') ? path : `./${path}`
}
