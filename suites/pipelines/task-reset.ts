import { sh } from '../../support/quoting.ts'
import type { Workspace } from './workspace.ts'

/** Where tools remember their work inside a checkout, its dependencies included. */
const CACHES = `*.tsbuildinfo .cache .eslintcache .stylelintcache .cspellcache .parcel-cache .rollup.cache .swc .wireit
node_modules/.vite node_modules/.vitest .next/cache .nx/cache .nx/workspace-data .angular/cache
__pycache__ .mypy_cache .ruff_cache .pytest_cache .hypothesis .pytype .testmondata
debug/incremental release/incremental`.split(/\s/)

/** Downloads in the private folders, which a timed task must not have to repeat. */
const DOWNLOADS = `cache/pnpm cache/bun cache/pip cache/uv cache/pypoetry cache/ms-playwright cache/Cypress
home/.cache/puppeteer home/go home/.cargo`.split(/\s/)

const anyPath = (patterns: string[]): string[] => [
  '(',
  ...patterns.flatMap((each) => ['-o', '-path', each]).slice(1),
  ')',
]

/**
 * Run in the project. Deletes the caches that were written since the install, and leaves what was built.
 * Turborepo's stays, since a timed task is told to ignore it and a prep may replay it.
 */
export function emptyCaches({ root, tmp }: Workspace): string {
  const mark = `${root}/installed`
  const kept = anyPath([
    ...DOWNLOADS.map((each) => `*/sandbox-bench-pipeline/${each}/*`),
    '*/node_modules/.cache/turbo/*',
  ])
  // An unpacked file keeps its old time, and only its time of change tells. BusyBox cannot compare that.
  const deleteNewer = sh`newer=-cnewer; find ${mark} -cnewer ${mark} >/dev/null 2>&1 || newer=-newer
find "$@" $newer ${mark} ! ${kept} ! -type d -exec rm -f {} + || exit
find "$@" -depth $newer ${mark} ! ${kept} -type d ! -path ${tmp} ! -path ${root}/home -exec rmdir {} + 2>/dev/null; true`
  const empty = `for cache; do for entry in "$cache"/* "$cache"/.[!.]*; do
[ "$entry" = "$cache/turbo" ] || rm -rf "$entry" || exit; done; done`
  // The script is in a variable, since find would take its braces for its own.
  return sh`export DELETE_NEWER=${deleteNewer}
rm -rf ${root}/cache/go-build && mkdir -p ${root}/cache &&
find . -name .git -prune -o -type d -path '*/node_modules/.cache' -prune -exec sh -c ${empty} sh {} + \\
  -o ${anyPath(CACHES.map((each) => `*/${each}`))} -prune -exec sh -c 'eval "$DELETE_NEWER"' sh {} + &&
sh -c "$DELETE_NEWER" sh ${root}/home ${root}/cache ${tmp} && mkdir -p ${root}/cache`
}

/** What the install wrote in the checkout, as patterns. Build output is left out, since it would make a build warm. */
const LIST_INSTALLED = String.raw`git -c core.quotePath=off ls-files --others --directory |
sed 's/[][*?\\]/\\&/g; s,^,/,; /\/target\/$/d; /\/dist\/$/d; /[.]tsbuildinfo$/d'`

/** Run in the project. Undoes what tasks changed, built and cached. The first reset marks what the install left. */
export function taskReset(workspace: Workspace, keepDist: boolean): string {
  const [mark, tree] = [`${workspace.root}/installed`, `${workspace.root}/installed-tree`]
  const kept = ['node_modules', '.turbo', '/.pnp.*', '/.yarn', '/.venv', ...(keepDist ? ['dist'] : [])]
  return `${sh`[ -e ${mark} ] || { git add --update && git write-tree > ${tree} &&`} ${LIST_INSTALLED} ${sh`> ${mark}; } || exit
git read-tree --reset -u "$(cat ${tree})" || exit
set --; while IFS= read -r path; do set -- "$@" -e "$path"; done < ${mark}
git clean -qxdff ${kept.flatMap((name) => ['-e', name])} "$@" || exit`}
${emptyCaches(workspace)}`
}
