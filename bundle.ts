import { globSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { relative } from 'node:path'
import { build, type Plugin } from 'rolldown'

// Node spends about a millisecond on each module, in the runner and again in every worker, so dist/ is bundled.
// So is every library in devDependencies that the code imports, which spares users its install.

/** The public entry points, and every file that is found by its path. */
const ENTRIES = [
  'index.ts',
  '{analysis,cli,plugin,providers,reporters}/index.ts',
  'bench/**/*.bench.ts',
  'plugin/{not-ready,worker-setup}.ts',
  'providers/{*/provider,local/relay}.ts',
  'rehearsal/main.ts',
  'run/*-main.ts',
  'support/code-root.ts',
]

/** Chunks that spare a start many small files. Each also takes what its modules import, unless an earlier one has. */
const CHUNKS = {
  // What every process loads.
  core: [
    /(zod|p-limit)\//,
    /^analysis\/(run-document|evidence|environments|statistics|canonical|size|limits)/,
    /^cleanup\/(?!reaper\/(?!wait|failures)|run-cleanup|sweep)/,
    /^providers\/((?!index)[\w-]+|kit\/output)\.ts$/,
    /^support\/(?!code-root|public-address|text-file|node-version|terminal)/,
    /^(config\/count-limits|plugin\/vitest\/running-test|suites\/[\w-]+\/work-time)\.ts$/,
  ],
  // What the runner needs before its first worker.
  runner: [
    /^config\//,
    /^run\/(stored-runs|folders|run-id|journal|extra-accounts)\.ts$/,
    /^(analysis\/safe-run|cleanup\/reaper\/warnings|support\/terminal)\.ts$/,
  ],
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, object>
const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })

function isExternal(id: string, importer = ''): boolean {
  const name = installed.find((each) => id === each || id.startsWith(`${each}/`))
  // Every run loads zod, so the part that we use is bundled. A library's use of it would add to that part.
  return name === 'zod' ? importer.includes('node_modules') : name !== undefined || isBuiltin(id)
}

const groups = Object.entries(CHUNKS).map(([name, patterns]) => ({
  name,
  test: (id: string) => patterns.some((pattern) => pattern.test(relative('.', id))),
}))

/** The name, version and licence text of each package that has one of these modules. */
function licencesOf(ids: string[]): string {
  const folders = new Set(ids.flatMap((id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []))
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    const texts = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim())
    return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n')
  })
  return notices.join('\n\n---\n\n')
}

/** Puts in place of chart-library.ts the part of the library that the page uses, and writes all the licences. */
async function chartsAndLicences(): Promise<Plugin> {
  const { output } = await build({
    input: 'reporters/html/page/plot.ts',
    platform: 'browser',
    write: false,
    output: { format: 'iife', name: 'Plot', minify: true },
  })
  const [charts] = output
  const script = `/*!\n${licencesOf(charts.moduleIds)}\n*/\n${charts.code}`
  return {
    name: 'charts-and-licences',
    load: {
      filter: { id: /reporters\/html\/chart-library\.ts$/ },
      handler: () => `export const chartLibrary = () => ${JSON.stringify(script)}`,
    },
    generateBundle(_options, bundle) {
      const ids = [charts, ...Object.values(bundle)].flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      this.emitFile({ type: 'asset', fileName: 'BUNDLED-LICENCES.txt', source: licencesOf(ids) })
    },
  }
}

export async function bundle(): Promise<void> {
  await build({
    input: Object.fromEntries(globSync(ENTRIES).map((file) => [file.replace(/\.ts$/, ''), file])),
    platform: 'node',
    external: isExternal,
    plugins: [await chartsAndLicences()],
    // One folder down, like support/code-root.ts, which may be put in a chunk.
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', codeSplitting: { groups }, comments: false },
  })
}

if (import.meta.main) {
  rmSync('dist', { recursive: true, force: true })
  await bundle()
}
