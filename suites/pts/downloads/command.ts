import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { type GlobalFlags, readOptionsIfAny } from '../../../cli/config.ts'
import { messageOf } from '../../../support/errors.ts'
import { print, printError } from '../../../support/terminal.ts'
import { UsageError } from '../../../support/usage-error.ts'
import { type Filled, fill } from './fill.ts'
import { DIRECT_DOWNLOADS, PROFILE_DOWNLOADS } from './index.ts'
import { RELEASE } from './pins.ts'

const SUITES = Object.keys(PROFILE_DOWNLOADS)

function suiteNamed(given: string): string {
  const name = given.replace(/^pts\//, '')
  if (SUITES.includes(name)) return name
  throw new UsageError(`download: there is no Phoronix suite "${given}". Valid choices: ${SUITES.join(', ')}.`)
}

function show(result: Filled): void {
  if (result.state === 'failed') printError(`failed ${result.name}: ${result.reason}`)
  else if (result.state === 'added') print(`added  ${result.name}`)
}

export default async function download(given: string, names: string[], flags: GlobalFlags): Promise<boolean> {
  const suites = names.length > 0 ? names.map(suiteNamed) : SUITES
  if (/^[a-z+]+:\/\//i.test(given) || SUITES.includes(given.replace(/^pts\//, '')))
    throw new UsageError(`download: name the folder to fill first. If "${given}" is one, write it as ./${given}.`)
  const folder = resolve(given)
  // Before the config is read, which may name this folder as its mirror.
  try {
    mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw new UsageError(`download: ${given} cannot be a folder: ${messageOf(error)}`)
  }
  const { mirrors } = (await readOptionsIfAny(flags)).network

  const files = suites.flatMap((suite) => [PROFILE_DOWNLOADS[suite] ?? [], DIRECT_DOWNLOADS[suite] ?? []])
  const results = await fill(folder, [[RELEASE], ...files], mirrors, show)
  const count = (state: Filled['state']): number => results.filter((result) => result.state === state).length
  print(`${folder}: ${count('added')} added, ${count('kept')} already there, ${count('failed')} failed.`)
  if (count('failed') > 0) {
    printError(
      'Run it again to fetch only those. It takes a proxy from HTTPS_PROXY and HTTP_PROXY, and an authority from NODE_EXTRA_CA_CERTS.',
    )
    return false
  }
  print('Name it, or a URL that serves it, in `mirrors.phoronix` or SANDBOX_BENCH_PHORONIX_MIRROR.')
  return true
}
