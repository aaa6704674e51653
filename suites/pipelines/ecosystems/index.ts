import { programsOf } from '../calls.ts'
import type { Checkout } from '../checkout.ts'
import type { Plan } from '../definition.ts'
import type { Ecosystem, Setup } from './ecosystem.ts'
import { go } from './go.ts'
import { node } from './node.ts'
import { python } from './python.ts'
import { rust } from './rust.ts'

/** In the order of their installs. Python's is last, since it may build the others' code. */
const ECOSYSTEMS = [node, go, rust, python]

export const FILES = {
  sought: ECOSYSTEMS.flatMap(({ markers, sought }) => [...markers, ...sought]),
  read: ECOSYSTEMS.flatMap(({ read }) => read),
}

export const NOTHING_TO_INSTALL =
  'The repository has nothing to install from: no pnpm-lock.yaml, package-lock.json, yarn.lock, bun.lock, uv.lock, ' +
  'poetry.lock, requirements.txt, Python package, Cargo.toml, or go.mod without a vendor folder. ' +
  'Set `install` to a command, or to false.'

const ownerOf = (program: string): Ecosystem | undefined => ECOSYSTEMS.find(({ programs }) => programs.test(program))

/** The languages that a pipeline works in: those that its commands call, or else those that the repository has. */
export function setupsFor(checkout: Checkout, { install, tasks, tools = [] }: Plan): Setup[] {
  const lines = [install, ...tasks.flatMap(({ command, prep }) => [prep, command])].filter(Boolean).join('\n')
  const [started, installers] = [programsOf(lines), programsOf(install || '')]
  const usage = { install, lines, programs: [...started, ...tools] }
  const isCalled = ({ programs }: Ecosystem, by = usage.programs): boolean => by.some((each) => programs.test(each))
  const present = ECOSYSTEMS.filter(({ markers }) => markers.some((file) => checkout.has(file)))

  // A Node project's scripts often call another language's program, which does not make it a project in that language.
  const called = ECOSYSTEMS.filter(
    (each) => isCalled(each) && (present.includes(each) || !present.includes(node) || isCalled(each, installers)),
  )
  // Such as `make`, which could call any of them.
  const unclear = called.length === 0 || started.some((program) => !called.some((each) => isCalled(each, [program])))
  const guessed = present.length === 0 || node.setup(checkout, usage).install ? [node] : present
  const used = unclear && (present.length > 0 || called.length === 0) ? [...called, ...guessed] : called
  return ECOSYSTEMS.filter((each) => used.includes(each)).map((each) => {
    if (install === undefined) return each.setup(checkout, usage)
    const isOthers = installers.length > 0 && installers.every((program) => (ownerOf(program) ?? each) !== each)
    const own = !isOthers && install
    return { ...each.setup(checkout, { ...usage, install: own }), install: own || undefined }
  })
}

/** A pipeline's own `tools` take the place of Node, and add to the other languages' programs. */
export function toolsFor(setups: Setup[], { tools }: Plan): string[] {
  const implied = setups.flatMap((setup) => setup.tools).filter((tool) => !tools || tool !== 'node')
  return [...new Set([...(tools ?? []), ...implied, 'git'])]
}
