import { execFile } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { REPO, startNode } from '../support/project.ts'

const { name, version, devDependencies } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'))

/** Unlike everything else here, a package manager may leave loopback, and it keeps the developer's registry settings. */
async function manage(cwd, manager, ...args) {
  const env = { ...process.env, NODE_OPTIONS: undefined, NODE_PATH: undefined }
  await promisify(execFile)(manager, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
}

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
}

/** Where npm or pnpm has put each package. */
const packagesIn = (root) =>
  new Set(
    globSync('{,**/,node_modules/.pnpm/*/}node_modules/{*,@*/*}/package.json', { cwd: root }).map((path) =>
      realpathSync(join(root, path)),
    ),
  )

const SOURCES = {
  async tarball(root) {
    // Without scripts, since other tests are running the dist/ that a build would replace.
    await manage(REPO, 'pnpm', 'pack', '--ignore-scripts', '--pack-destination', root)
    return `./${name}-${version}.tgz`
  },
  git(root, manager) {
    const url = `git+${pathToFileURL(REPO).href.replace(/\/$/, '')}`
    if (manager === 'pnpm') writeFiles(root, { 'pnpm-workspace.yaml': `allowBuilds:\n  "${name}@${url}": true\n` })
    return url
  },
}

/** Installs the package into an empty project with no `"type": "module"`, as docs/install.md says to. */
export async function install(root, manager, source) {
  writeFiles(root, { 'package.json': '{ "private": true }' })
  const pinned = (dependency) => `${dependency}@${devDependencies[dependency]}`
  const add = (...specs) => manage(root, manager, 'add', '--save-dev', '--prefer-offline', ...specs)
  await add(pinned('vitest'), pinned('@types/node'))
  const before = packagesIn(root)
  await add(await SOURCES[source](root, manager))
  const added = [...packagesIn(root).difference(before)].map((path) => JSON.parse(readFileSync(path, 'utf8')).name)

  const node = (file, args, { cwd = root, env } = {}) => startNode([file, ...args], { cwd, env }).done
  const programs = {
    vitest: join(root, 'node_modules/vitest/vitest.mjs'),
    cli: join(root, 'node_modules', name, 'dist/cli/index.js'),
  }
  return {
    programs,
    /** The packages that came with ours, beside Vitest's. */
    added,
    node,
    add: (dependency) => add(pinned(dependency)),
    read: (path) => readFileSync(join(root, path), 'utf8'),
    vitest: (args, options) => node(programs.vitest, args, options),
    cli: (args, options) => node(programs.cli, args, options),
    tsc: (args, options) => node(join(REPO, 'node_modules/typescript/bin/tsc'), args, options),
  }
}
