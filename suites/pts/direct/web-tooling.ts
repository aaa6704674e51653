import { sh } from '../../../support/quoting.ts'
import { tail } from '../../../support/text.ts'
import type { Engine, SuiteSandbox } from '../contract.ts'
import { deliver } from '../downloads/deliver.ts'
import {
  INSTALLED_PACKAGE,
  npmArguments,
  PACKAGE,
  PACKAGE_INTEGRITY,
  PACKAGE_VERSION,
} from '../downloads/web-tooling.ts'
import { runPasses } from '../passes.ts'
import { prepareDownload } from './cpu-downloads.ts'
import { firstLine } from './cpu-guest.ts'

const ID = 'pts.web-tooling'
const SIZES = {
  quick: { only: ['--only', 'terser'], tools: 1, samples: 2, scheduled: 2 },
  full: { only: [], tools: 18, samples: 20, scheduled: 3 },
}

/**
 * Runs the package's own command line. Arguments: its folder, the samples for each tool, and its options.
 * Two tools load a bundle that an install script makes. We make them apart, as the package may be read-only.
 */
const DRIVER = `const { execFileSync } = require('child_process'), fs = require('fs'), Module = require('module'), path = require('path')
const [folder, samples] = process.argv.slice(2)
const home = fs.realpathSync(folder), own = Module.createRequire(path.join(home, 'package.json'))
const bundled = (tool) => path.join(__dirname, tool + '-bundled.cjs')
if (samples === 'bundle') {
  for (const [tool, name] of [['terser', 'Terser'], ['uglify-js', 'UglifyJS']]) {
    const program = path.join(own.resolve(tool + '/package.json'), '../bin/uglifyjs')
    const preamble = "preamble='const " + name + " = module.exports = {};'"
    if (process.argv.includes('--only') && !process.argv.includes(tool)) continue
    execFileSync(process.execPath, [program, '-b', preamble, '--self'], { stdio: ['ignore', fs.openSync(bundled(tool), 'w'), 2] })
  }
} else {
  const load = Module.prototype.require
  Module.prototype.require = function (id) {
    const match = /^[.][.][/]build[/](terser|uglify-js)-bundled$/.exec(id)
    return load.call(this, match ? bundled(match[1]) : id)
  }
  process.chdir(home)
  own('./src/suite').forEach((each) => { each.minSamples = each.options.minSamples = Number(samples) })
  own('./src/cli')
}
`

export interface WebToolingReport {
  version: string
  /** Runs per second, by tool. */
  tools: Record<string, number>
  mean: number
}

/** When a tool throws, the benchmark leaves out the mean and still exits 0. */
export function readWebTooling(output: string): WebToolingReport {
  const version = /^Running Web Tooling Benchmark v(\d+(?:\.\d+)*)/m.exec(output)?.[1]
  const mean = Number(/^Geometric mean: +([\d.]+) runs\/s/m.exec(output)?.[1])
  const rows = [...output.matchAll(/^ *([\w-]+): +([\d.]+) runs\/s/gm)]
  if (!version || !(mean > 0) || rows.length === 0) {
    throw new Error(`${PACKAGE} printed no geometric mean: ${tail(output) || '(no output)'}`)
  }
  return { version, tools: Object.fromEntries(rows.map(([, tool, rate]) => [tool, Number(rate)])), mean }
}

const FIND = sh`for modules in /opt/web-tooling/node_modules "$(dirname "$(command -v node)")/../lib/node_modules" \
/usr/local/lib/node_modules /usr/lib/node_modules; do
if grep -qs ${`"version": "${PACKAGE_VERSION}"`} "$modules"/${PACKAGE}/package.json; then echo "$modules"/${PACKAGE}; break; fi; done`

async function obtain(suiteSandbox: SuiteSandbox): Promise<string> {
  const found = await firstLine(suiteSandbox, FIND)
  if (found) return found
  const spec = `${PACKAGE}@${PACKAGE_VERSION}`
  const { sandbox } = suiteSandbox
  const packed = await sandbox.mirror('phoronix')
  const env = await prepareDownload(
    suiteSandbox,
    `The sandbox has no ${PACKAGE} (npm: ${spec}).`,
    packed ? [] : ['node', 'npm'],
  )
  if (packed) {
    await deliver(sandbox, { suite: 'web-tooling', files: [INSTALLED_PACKAGE], into: '.' })
    await suiteSandbox.run(sh`tar -xozf ${INSTALLED_PACKAGE.name}`)
  } else await suiteSandbox.run(sh`npm ${npmArguments(await sandbox.mirror('npm'))}`, { env })
  // npm checks the archive against the hash that it writes to the lockfile.
  const pinned = await sandbox.exec(sh`grep -qF ${PACKAGE_INTEGRITY} web-tooling/package-lock.json`)
  if (pinned.exitCode !== 0) throw new Error(`The registry's ${spec} does not have the checksum ${PACKAGE_INTEGRITY}.`)
  return `web-tooling/node_modules/${PACKAGE}`
}

export const direct: Engine<'all'> = (_cases, profile) => ({
  metrics: [ID],
  tools: ['node'],
  async measure(suiteSandbox) {
    const { only, tools, samples, scheduled } = SIZES[profile]
    const folder = await obtain(suiteSandbox)
    await suiteSandbox.sandbox.writeFile('web-tooling/driver.cjs', DRIVER)
    await suiteSandbox.run(sh`node web-tooling/driver.cjs ${folder} bundle ${only}`)
    const node = await firstLine(suiteSandbox, 'node --version')
    const workload = { version: PACKAGE_VERSION, node, arguments: only.join(' '), samples }
    return runPasses(suiteSandbox, {
      metrics: [{ id: ID, unit: 'runs/s', better: 'higher', workload }],
      scheduled,
      async pass() {
        const { stdout } = await suiteSandbox.run(sh`node web-tooling/driver.cjs ${folder} ${samples} ${only}`)
        const report = readWebTooling(stdout)
        const ran = Object.keys(report.tools).length
        if (ran !== tools) throw new Error(`${PACKAGE} ran ${ran} tools, not ${tools}: ${tail(stdout)}`)
        return [report.mean]
      },
    })
  },
})
