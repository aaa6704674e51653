import { appendFileSync, existsSync, globSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PACKAGE_ROOT } from '../config/paths.ts'
import { messageOf } from '../support/errors.ts'
import { print } from '../support/terminal.ts'
import { parseJson, readTextFile } from '../support/text-file.ts'
import { UsageError } from '../support/usage-error.ts'
import type { GlobalFlags } from './config.ts'
import { missingIgnores } from './gitignore.ts'
import { foldersToRepository, packageManagerOf } from './package-manager.ts'
import { WORKFLOW, workflowFor } from './workflow.ts'

const NAME = 'vitest-sandbox-bench'

/** In the order in which Vitest looks. */
const CONFIGS = ['vitest', 'vite'].flatMap((tool) =>
  ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `${tool}.config.${extension}`),
)

const shipped = (path: string): string => readFileSync(join(PACKAGE_ROOT, path), 'utf8')
const say = (outcome: string, what: string): void => print(`${outcome.padEnd(9)}${what}`)

function writing(path: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`)
  }
}

function create(path: string, content: string): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true })
    const exists = lstatSync(path, { throwIfNoEntry: false })
    if (!exists) writeFileSync(path, content, { flag: 'wx' })
    say(exists ? 'kept' : 'wrote', path)
  })
}

function extendGitignore(path = '.gitignore'): void {
  writing(path, () => {
    const text = existsSync(path) ? readFileSync(path, 'utf8') : ''
    const lines = missingIgnores(text)
    const end = text.includes('\r\n') ? '\r\n' : '\n'
    if (lines.length > 0) appendFileSync(path, (/[^\n]$/.test(text) ? end : '') + lines.join(end) + end)
    if (lines.length === 0) say('kept', path)
    else say(text ? 'added to' : 'wrote', `${path}: ${lines.join(' ')}`)
  })
}

/** Ordinary benchmarks in bench/ would be taken for challenges, and run once for each provider. */
function challengeFolder(): string {
  const files = globSync('bench/**/*.bench.ts', { exclude: (path) => path.endsWith('node_modules') })
  return files.every((file) => readTextFile(file).includes(NAME)) ? 'bench' : 'bench/sandbox'
}

/** The template, less what every config already has. */
function linesToAdd(config: string): string {
  const lines = config.split('\n').filter((line) => line.includes(NAME))
  const plugins = /^ {2}plugins: \[\n.*^ {2}\],$/ms.exec(config)?.[0]
  return `${lines.map((line) => `  ${line}`).join('\n')}\n\n${plugins}`
}

export default async function init(flags: GlobalFlags): Promise<boolean> {
  const root = process.cwd()
  if (!existsSync('package.json')) {
    throw new UsageError(`There is no package.json in ${root}. Run init in the project that has ${NAME} installed.`)
  }
  // All reading comes first, so that bad input leaves nothing half done.
  const manager = await packageManagerOf(root)
  const { type } = parseJson(readTextFile('package.json'), 'package.json') as { type?: unknown }
  const existing = flags.config ?? CONFIGS.find((name) => existsSync(name))
  const lacksPlugin = existing !== undefined && !readTextFile(existing).includes(`${NAME}/plugin`)
  const folder = challengeFolder()
  const config = shipped('cli/templates/vitest.config.ts').replace('bench/**', `${folder}/**`)
  const workflow = workflowFor(root, manager)

  if (existing) say('kept', existing)
  else create(type === 'module' ? 'vitest.config.ts' : 'vitest.config.mts', config)
  create(`${folder}/archive.bench.ts`, shipped('cli/templates/archive.bench.ts'))
  create('.env.example', shipped('.env.example'))
  create(WORKFLOW, workflow)
  extendGitignore()

  if (foldersToRepository(root).length > 1) {
    print(`\nGitHub reads workflows only at the repository's root. Move ${WORKFLOW} there, and adjust its paths.`)
  }
  if (lacksPlugin) print(`\nAdd these lines to ${existing}, beside any plugins it has:\n\n${linesToAdd(config)}`)
  const next = `${manager.exec} vitest bench${flags.config ? ` --config ${flags.config}` : ''}`
  print(`\n${lacksPlugin ? 'Then' : 'Next'} run: ${next}`)
  return true
}
