import { sh } from '../../support/quoting.ts'
import type { Workspace } from './workspace.ts'

const CACHE_SETTING =
  /(?:\b(GOMODCACHE|GOPATH|CARGO_HOME|\w+_CACHE_(?:DIR|FOLDER)|UV_PROJECT_ENVIRONMENT)=|--cache(?:-dir|-folder)?[= ])("[^"`]*"|'[^']*'|[^\s;&|()`'"]+(?![^\s;&|)]))/g

/** Lines that print the caches which a command names for itself, and of which its package manager cannot be asked. */
export function cachesNamedIn(command: string): string[] {
  return [...command.matchAll(CACHE_SETTING)].map(
    ([, name = '', word]) => `echo ${word}${{ GOPATH: '/pkg/mod', CARGO_HOME: '/registry' }[name] ?? ''}`,
  )
}

/** Run in the project. Removes all that an install left, and fails if a path that one of `caches` prints survives. */
export function coldReset({ root, tmp }: Workspace, commit: string, caches: string[]): string {
  const folders = [tmp, ...['pnpm', 'data', 'cache', 'store', 'home'].map((name) => `${root}/${name}`)]
  // The caches are asked for first, since asking may create them. Go makes its modules read-only.
  return `asked=$(exec 2>/dev/null\n${caches.map((line) => `(${line})`).join('\n')}\n)
${sh`git checkout --quiet --force ${commit} && git clean -qxdff || exit
chmod -R u+w ${folders} 2>/dev/null
rm -rf ${folders} && mkdir ${tmp} && cp -R ${root}/skeleton ${root}/home || exit
printf '%s\\n' "$asked" | while IFS= read -r left; do
  if [ -e "$left" ] && [ "$left" != /dev/null ]; then echo "The install would not be cold: $left still exists." >&2; exit 1; fi
done`}`
}
