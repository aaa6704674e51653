import { join } from 'node:path'
import { expect, test } from 'vitest'
import { REPO, scratch, startNode } from '../support/project.ts'
import { findAll } from './pages.ts'

/** The flags of other programs that the manual names by themselves. */
const FOREIGN = {
  vitest: ['--no-file-parallelism', '--project', '--reporter', '--retry', '--watch'],
  'test runners': ['--junitxml', '--outputFile', '--test-reporter', '--test-reporter-destination', '--verbose'],
  pip: ['--index-url'],
  npm: ['--legacy-peer-deps'],
  speedtest1: ['--multithread', '--size'],
  runsc: ['--overlay2'],
  nsc: ['--expires_in'],
}

const flagsIn = (text) => text.match(/(?<![\w-])--[a-zA-Z][\w-]*/g) ?? []

/** Each code span, and each line of a shell or workflow example. */
const snippets = findAll('codespan', 'code')
  .filter(({ lang }) => lang !== 'ts')
  .flatMap(({ page, text }) => text.split('\n').map((line) => ({ page, line: line.replace(/\s#.*/, '') })))

/** The flags of each subcommand, from the command's own help. Those of the program itself are under ''. */
async function flagsByCommand() {
  const cwd = scratch()
  const help = async (...args) =>
    (await startNode([join(REPO, 'dist/cli/index.js'), ...args, '--help'], { cwd }).done).stdout
  const declared = (text) => [...text.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag)
  const top = await help()
  const listed = [...top.matchAll(/^ {2}(?!help )([a-z]+)( \[options\])?/gm)]
  const commands = listed.map(async ([, name, hasFlags]) => [name, hasFlags ? declared(await help(name)) : []])
  return new Map([['', declared(top)], ...(await Promise.all(commands))])
}

test('the manual and the command have the same subcommands and flags', async () => {
  const flags = await flagsByCommand()
  const anywhere = [...flags.values(), ...Object.values(FOREIGN)].flat()
  const named = new Set()
  const unknown = []
  for (const { page, line } of snippets) {
    const [, command, rest] =
      /(?:^\s*|(?:npx|pnpm|exec) )sandbox-bench +([a-z][\w-]*)(.*)/.exec(line) ??
      (flags.has(line.split(' ')[0]) ? /^(\w+)(.*)/.exec(line) : null) ??
      []
    if (command && !flags.has(command)) unknown.push(`${page}: ${command}`)
    else if (command || line.startsWith('--')) {
      const valid = command ? [...flags.get(command), ...flags.get('')] : anywhere
      unknown.push(
        ...flagsIn(rest ?? line).flatMap((flag) => (valid.includes(flag) ? [] : `${page}: ${flag} in ${line}`)),
      )
    }
    if (command) for (const word of ['', ...flagsIn(rest)]) named.add(`${command} ${word}`)
  }
  expect(unknown).toEqual([])

  const all = [...flags].flatMap(([command, own]) =>
    command ? ['', ...own].filter((flag) => flag !== '--help').map((flag) => `${command} ${flag}`) : [],
  )
  expect(all).toContain('sweep --yes')
  expect(all.filter((usage) => !named.has(usage))).toEqual([])
})
