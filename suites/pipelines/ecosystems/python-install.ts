import { sh } from '../../../support/quoting.ts'
import { mentions } from '../calls.ts'
import type { Checkout } from '../checkout.ts'
import type { Usage } from './ecosystem.ts'
import { extrasOf, groupsOf, type Lists, type Pyproject } from './pyproject.ts'

/** Programs that come in a package of the same name. */
export const RUNNERS = 'pytest coverage tox nox mypy pyright ruff flake8 pylint black isort'.split(' ')

export const REQUIREMENTS = [
  'requirements.txt',
  ...['dev', 'test', 'tests'].flatMap((name) => [
    ...['-', '_'].flatMap((dash) => [`requirements${dash}${name}.txt`, `${name}${dash}requirements.txt`]),
    `requirements/${name}.txt`,
  ]),
]

const holds = (requirements: string[], program: string): boolean =>
  requirements.some((line) => new RegExp(`^\\s*${program}(?![\\w.-])`, 'im').test(line))

interface Choice {
  groups: string[]
  extras: string[]
  /** Programs that the tasks call, and that nothing declares. */
  undeclared: string[]
}

/** The groups and extras that the tasks need: those for tests, and one for each other program that they call. */
function choose(pyproject: Pyproject, { lines }: Usage, installed: string[]): Choice {
  const lists = { groups: groupsOf(pyproject), extras: extrasOf(pyproject) }
  const choice: Choice = { groups: [], extras: [], undeclared: [] }
  const have = [...installed, ...(pyproject.project?.dependencies ?? [])]
  const take = (isWanted: (name: string, requirements: string[]) => boolean): boolean =>
    (['groups', 'extras'] as const).some((kind) => {
      const found = Object.entries<Lists[string]>(lists[kind]).find((entry) => isWanted(...entry))
      if (found) choice[kind].push(found[0])
      return found && have.push(...found[1])
    })
  if (!take((name) => /^test(s|ing)?$/.test(name))) take((name) => /^dev(elop(ment)?)?$/.test(name))
  for (const program of RUNNERS.filter((each) => mentions(lines, each))) {
    if (!holds(have, program) && !take((_name, list) => holds(list, program))) choice.undeclared.push(program)
  }
  return choice
}

const flags = (flag: string, values: string[]): string[] => values.flatMap((value) => [flag, value])

export function uvInstall(checkout: Checkout, pyproject: Pyproject, usage: Usage): string {
  const { groups, extras } = choose(pyproject, usage, groupsOf(pyproject).dev ?? [])
  const more = [
    ...flags(
      '--group',
      groups.filter((name) => name !== 'dev'),
    ),
    ...flags('--extra', extras),
  ]
  return sh`uv sync ${[...(checkout.has('uv.lock') ? ['--frozen'] : []), ...more]}`.trim()
}

export function poetryInstall(_checkout: Checkout, pyproject: Pyproject, usage: Usage): string {
  const isOptional = (name: string): boolean => !!pyproject.tool.poetry?.group[name]?.optional
  const always = Object.entries(groupsOf(pyproject)).flatMap(([name, list]) => (isOptional(name) ? [] : list))
  const { groups, extras } = choose(pyproject, usage, always)
  return sh`poetry install ${[...flags('--with', groups.filter(isOptional)), ...flags('--extras', extras)]}`.trim()
}

export function pipInstall(checkout: Checkout, pyproject: Pyproject, usage: Usage): string | undefined {
  const files = REQUIREMENTS.filter((file) => checkout.has(file))
  const texts = files.map((file) => checkout.get(file) ?? '')
  const { groups, extras, undeclared } = choose(pyproject, usage, texts)
  // An application may describe itself in pyproject.toml, and still not be a package that can be built.
  const isPackage = pyproject['build-system'] || checkout.has('setup.py') || (pyproject.project && checkout.has('src'))
  const own = isPackage
    ? ['-e', extras.length > 0 ? `.[${extras.join(',')}]` : '.']
    : [...(pyproject.project?.dependencies ?? []), ...extras.flatMap((name) => extrasOf(pyproject)[name] ?? [])]
  const declared = [...own, ...groups.flatMap((name) => groupsOf(pyproject)[name] ?? [])]
  if (files.length + declared.length === 0) return undefined
  // Apart, since pip takes no requirement without a hash beside those that have one.
  const installs = [flags('-r', files), [...declared, ...undeclared]].filter((words) => words.length > 0)
  return installs.map((words) => sh`pip install ${words}`).join(' && ')
}
