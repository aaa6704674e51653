import { sedReplacement, sh } from '../../../support/quoting.ts'
import { mentions } from '../calls.ts'
import type { Checkout } from '../checkout.ts'
import type { Ecosystem, Redirection, Usage } from './ecosystem.ts'
import { checkNodeVersion, VERSION_FILES } from './node-version.ts'
import { readPackageJson } from './package-json.ts'
import { providePackageManager, versionOf } from './package-manager.ts'

/** The first whose lockfile is there is the default. */
const MANAGERS = [
  { name: 'pnpm', lockfiles: ['pnpm-lock.yaml'], install: 'pnpm install --frozen-lockfile' },
  { name: 'npm', lockfiles: ['package-lock.json'], install: 'npm ci' },
  { name: 'yarn', lockfiles: ['yarn.lock'], install: 'yarn install --frozen-lockfile' },
  { name: 'bun', lockfiles: ['bun.lock', 'bun.lockb'], install: 'bun install --frozen-lockfile' },
  { name: 'npm', lockfiles: ['npm-shrinkwrap.json'], install: 'npm ci' },
]

const NEEDS_NODE = /^(node|npm|npx|pnpm|pnpx|yarn|corepack)$/
const BUN = /^bunx?$/

const CACHES: Record<string, string> = {
  pnpm: 'pnpm store path | tail -n 1',
  npm: 'echo "$(npm config get cache)/_cacache"',
  // The first line is Yarn 1's. A later Yarn's cache may be committed, and is then part of the clone.
  yarn: `case $(yarn --version) in 1.*) yarn --silent cache dir ;;
*) folder=$(yarn config get cacheFolder); git ls-files --error-unmatch "$folder" >/dev/null || echo "$folder" ;; esac`,
  bun: 'bun pm cache; echo',
}

function chooseManager(checkout: Checkout, { programs }: Usage, named?: string): (typeof MANAGERS)[number] | undefined {
  const locked = MANAGERS.filter(({ lockfiles }) => lockfiles.some((file) => checkout.has(file)))
  const onlyBun =
    programs.some((each) => BUN.test(each)) && !locked.some(({ name }) => name !== 'bun' && programs.includes(name))
  const preferred = named ?? (onlyBun ? 'bun' : undefined)
  return locked.find(({ name }) => name === preferred) ?? locked[0]
}

/** Yarn 1 and Bun download from the addresses in their lockfiles, whatever the registry is. */
function rewriteLockfiles(mirror: string, binary: boolean): Redirection {
  const script = `s#https?://registry[.](yarnpkg[.]com|npmjs[.]org)/#${sedReplacement(mirror)}/#`
  const toText = binary ? 'bun install --save-text-lockfile --frozen-lockfile --lockfile-only || exit\n' : ''
  return {
    rewrite: `${toText}${sh`for file in yarn.lock bun.lock; do
  [ ! -f $file ] || { sed -E ${script} $file > $file.new && mv $file.new $file; } || exit
done`}`,
  }
}

export const node: Ecosystem = {
  programs: new RegExp(`${NEEDS_NODE.source}|${BUN.source}`),
  markers: ['package.json', ...MANAGERS.flatMap(({ lockfiles }) => lockfiles)],
  sought: [],
  read: ['package.json', ...VERSION_FILES],
  setup(checkout, usage) {
    const manifest = readPackageJson(checkout)
    const [, name, version] = /^(\w+)@(\d[\w.-]*)/.exec(manifest.packageManager ?? '') ?? []
    const { install } = chooseManager(checkout, usage, name) ?? {}
    const command = (usage.install ?? install) || ''
    const lines = `${command}\n${usage.lines}`
    const bun = /^bun /.test(command) || usage.programs.some((each) => BUN.test(each))
    const usesNode = !bun || [...usage.programs, command.split(' ')[0] ?? ''].some((each) => NEEDS_NODE.test(each))
    const provided = ['pnpm', 'yarn'].filter((each) => mentions(lines, each))
    const binaryLock = mentions(command, 'bun') && checkout.has('bun.lockb') && !checkout.has('bun.lock')
    return {
      install,
      tools: [...(usesNode ? ['node'] : []), ...(bun ? ['bun'] : [])],
      mirror: 'npm',
      async prepare(place) {
        const { workspace, run, env } = place
        const pnpm = provided.includes('pnpm') ? versionOf('pnpm', { name, version }) : undefined
        if (usesNode) await checkNodeVersion(place, checkout, pnpm)
        for (const program of provided) {
          const line = providePackageManager(workspace, program, { name, version })
          await run(`installing ${program}`, line, { cwd: workspace.root, env })
        }
      },
      redirect: async (_place, mirror) =>
        ['yarn', 'bun'].some((each) => mentions(command, each)) ? rewriteLockfiles(mirror, binaryLock) : {},
      caches: [
        'echo node_modules',
        // pnpm's own record covers a --store-dir argument.
        `sed -n 's/^ *"*storeDir"*: *"*\\([^"]*\\).*/\\1/p' node_modules/.modules.yaml`,
        ...Object.entries(CACHES).flatMap(([program, line]) => (mentions(command, program) ? line : [])),
      ],
      // Node's is left out, so that figures stay comparable with stored ones.
      versions: { ...(bun && { bun: 'bun --version' }) },
    }
  },
}
