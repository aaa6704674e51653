import satisfies from 'semver/functions/satisfies.js'
import validRange from 'semver/ranges/valid.js'
import { PINS } from '../../../fixtures/toolchain/pins.ts'
import type { Checkout } from '../checkout.ts'
import type { Place } from './ecosystem.ts'
import { readPackageJson } from './package-json.ts'

/** What a developer's version manager picks, which the project may well run without. */
const HINTS = ['.nvmrc', '.node-version']
const PNPM_SETTINGS = ['.npmrc', 'pnpm-workspace.yaml']
export const VERSION_FILES = [...HINTS, ...PNPM_SETTINGS]

/** The `engines.node` of each major version of pnpm. From 12 on it is a native program. */
const PNPM_NEEDS: Record<string, string> = { 7: '>=14.6', 8: '>=16.14', 9: '>=18.12', 10: '>=18.12', 11: '>=22.13' }

const OVERRIDE = 'npm_config_engine_strict'

interface Demand {
  by: string
  range: string
}

function repositoryDemands(checkout: Checkout): Demand[] {
  const { engines, devEngines, dependencies, devDependencies } = readPackageJson(checkout)
  const runtimes = [devEngines?.runtime ?? []].flat()
  const bringsItsOwn =
    runtimes.some(({ name, onFail }) => name === 'node' && onFail === 'download') ||
    (dependencies?.node ?? devDependencies?.node) ||
    PNPM_SETTINGS.some((file) => /^(use-node-version *=|useNodeVersion:)/m.test(checkout.get(file) ?? ''))
  if (bringsItsOwn) return []
  // The entries are alternatives, and the last says what a mismatch means.
  const strict = (runtimes.at(-1)?.onFail ?? 'error') === 'error'
  const ranges = strict ? runtimes.flatMap(({ name, version = '*' }) => (name === 'node' ? version : [])) : []
  return [
    { by: "package.json's engines.node", range: engines?.node ?? '' },
    { by: "package.json's devEngines.runtime", range: ranges.join(' || ') },
  ]
}

/** Why this version of Node will not do, and what to set. `pnpm` is the version that the repository pins. */
export function whyWrongNode(
  version: string,
  checkout: Checkout,
  { pnpm, lenient }: { pnpm?: string; lenient?: boolean } = {},
): string | undefined {
  const ofPnpm = { by: `pnpm ${pnpm}`, range: PNPM_NEEDS[Number.parseInt(pnpm ?? '', 10)] ?? '' }
  const demands = [...(lenient ? [] : repositoryDemands(checkout)), ofPnpm].filter(({ range }) => validRange(range))
  const unmetBy = (node: string): Demand[] =>
    demands.filter(({ range }) => !satisfies(node, range, { includePrerelease: true }))
  const unmet = unmetBy(version)
  if (unmet.length === 0) return undefined

  const pinned = PINS.packages.node?.version ?? ''
  const hints = HINTS.flatMap((file) => {
    const hint = checkout.get(file)?.trim()
    return hint && validRange(hint) ? `${file} names ${hint}.` : []
  })
  return [
    `The sandbox has Node ${version}, but ${unmet.map(({ by, range }) => `${by} needs ${range}`).join(', and ')}.`,
    ...hints,
    unmetBy(pinned).length === 0
      ? `Set \`toolchain: 'pinned'\` or SANDBOX_BENCH_TOOLCHAIN=pinned, which gives Node ${pinned}, or use an image with such a Node.`
      : `Set \`image\` to one with such a Node, and \`toolchain: 'image'\`: the pinned toolchain has Node ${pinned}.`,
    ...(unmet.includes(ofPnpm) ? [] : [`To try anyway, give the pipeline \`env: { ${OVERRIDE}: 'false' }\`.`]),
  ].join(' ')
}

/** Throws if the install is bound to fail, or to measure a Node that the repository rules out. */
export async function checkNodeVersion(
  { sandbox, workspace, env }: Place,
  checkout: Checkout,
  pnpm?: string,
): Promise<void> {
  const { stdout } = await sandbox.exec('node --version', { cwd: workspace.project, env })
  const [, version] = /^v(\d[\w.-]*)$/.exec(stdout.trim()) ?? []
  const reason = version && whyWrongNode(version, checkout, { pnpm, lenient: env[OVERRIDE] === 'false' })
  if (reason) throw new Error(reason)
}
