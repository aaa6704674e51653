import { globSync, readFileSync, rmSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { relative } from 'node:path'
import { build, type Plugin } from 'rolldown'

// Node spends about a millisecond on each module, in the runner and again in every worker, so dist/ is bundled.

/** The public entry points, and every file that is found by its path. */
const ENTRIES = [
  'index.ts',
  '{analysis,cli,plugin,providers,reporters}/index.ts',
  'bench/**/*.bench.ts',
  'plugin/{not-ready,worker-setup}.ts',
  'providers/{*/provider,local/relay}.ts',
  'rehearsal/main.ts',
  'run/reaper-main.ts',
  'support/code-root.ts',
]

/** Dependencies of many small files that every run loads. */
const INLINED = ['zod', 'fast-xml-parser', 'p-limit', 'cli-table3', 'write-file-atomic', '@exodus/bytes']

/** What every process loads, in one chunk. */
const CORE =
  /(zod|p-limit)\/|^cleanup\/(?!reaper\/(?!wait)|run-cleanup|sweep)|^analysis\/(run-document|evidence|environments|statistics|canonical|size|limits)|^providers\/(?!index)[\w-]+\.ts$|^support\/(?!code-root|text-file|node-version|terminal)/

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, object>
const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
  (name) => !INLINED.includes(name),
)

const groups = [{ name: 'core', test: (id: string) => CORE.test(relative('.', id)) }]

const licences: Plugin = {
  name: 'licences',
  generateBundle(_options, bundle) {
    const ids = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    const folders = new Set(ids.flatMap((id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []))
    const notices = [...folders].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
      const texts = globSync(`${folder}/[Ll][Ii][Cc][Ee][Nn]*`).map((file) => readFileSync(file, 'utf8'))
      return [`${name} ${version} (${license})`, ...texts].join('\n\n')
    })
    this.emitFile({ type: 'asset', fileName: 'BUNDLED-LICENCES.txt', source: notices.join('\n\n---\n\n') })
  },
}

export async function bundle(): Promise<void> {
  await build({
    input: Object.fromEntries(globSync(ENTRIES).map((file) => [file.replace(/\.ts$/, ''), file])),
    platform: 'node',
    external: (id) => isBuiltin(id) || external.some((name) => id === name || id.startsWith(`${name}/`)),
    plugins: [licences],
    // One folder down, like support/code-root.ts, which may be put in a chunk.
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', codeSplitting: { groups } },
  })
}

if (import.meta.main) {
  rmSync('dist', { recursive: true, force: true })
  await bundle()
}
