import { statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { readText } from '../support/text-file.ts'

interface Assignment {
  name: string
  value: string
  quote: string
}

/** The package ships no types. Its `parse` is left out, since that runs `$(commands)`. */
interface Dotenvx {
  scan(text: string, visit: (assignment: Assignment) => void): unknown
  expand(value: string, options: { processEnv: Record<string, string> }): string
}

/** Loaded on first use, so that a project with no such file does not wait for it. */
const dotenvx = (): Dotenvx => createRequire(import.meta.url)('@dotenvx/primitives')

/** A later file wins. */
const FILES = ['.env', '.env.local']

/** Stands for a literal `$` during expansion, which would otherwise expand a key's `$b` and loop for ever on its `$&`. */
const DOLLAR = '\uffff'

/** A Windows folder may end its single quotes with a backslash, which the library would take to escape the quote. */
const FINAL_BACKSLASH = /^([^\n='#]*=[ \t]*'[^'\n]*)\\(?='[ \t]*(#.*)?\r?$)/gm
const BACKSLASH = '\ufffe'

/** What a bad copy leaves in a key: an opening quote, or a control, zero-width or undecodable character. */
const DAMAGED = /^["'\u201c\u2018]|[^\P{Cc}\t\r\n]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffd]/u

function assignmentsIn(root: string, file: string): Assignment[] {
  const path = join(root, file)
  // A Python virtual environment is often a folder named .env.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false) return []
  const text = readText(path)
  const assignments: Assignment[] = []
  dotenvx().scan(text.replace(FINAL_BACKSLASH, `$1${BACKSLASH}`), (assignment) =>
    assignments.push({ ...assignment, value: assignment.value.replace(BACKSLASH, '\\') }),
  )
  // Another tool's broken line is not our business, but one of ours would run the wrong benchmark in silence.
  for (const [name] of text.matchAll(/(?<=^[ \t]*(?:export |set |\$env:)?)SANDBOX_BENCH_\w+/gm)) {
    if (!assignments.some((each) => each.name === name)) console.warn(`${file}: ${name} is ignored. Write NAME=value.`)
  }
  return assignments
}

/** The last value of a name that is not empty. `open` holds the lines being expanded, so that a cycle ends. */
function resolve(name: string, all: Assignment[], open: Assignment[] = []): string | undefined {
  for (const assignment of all.filter((each) => each.name === name && !open.includes(each)).reverse()) {
    const lookUp = (other: string): string | undefined =>
      (Object.hasOwn(process.env, other) && process.env[other]) || resolve(other, all, [...open, assignment])
    // No key or setting starts or ends with a space, and not every SDK trims one.
    const value = expand(assignment, lookUp).trim()
    if (value) return value
  }
  return undefined
}

function expand({ value, quote }: Assignment, lookUp: (name: string) => string | undefined): string {
  if (quote === "'") return value
  const template = (quote === '"' ? value.replaceAll('\\"', '"') : value).replace(/\\\$|\$(?![{A-Za-z_])/g, DOLLAR)
  const processEnv: Record<string, string> = Object.create(null)
  for (const name of new Set(template.match(/(?<=\$\{?)\w+/g))) {
    const found = lookUp(name)
    if (found) processEnv[name] = found.replaceAll('$', DOLLAR).replaceAll('\\', BACKSLASH)
  }
  return dotenvx().expand(template, { processEnv }).replaceAll(DOLLAR, '$').replaceAll(BACKSLASH, '\\')
}

/** Adds the project's .env and .env.local to the environment. A variable that is already set wins, and an empty one is unset. */
export function loadEnvFile(root: string): void {
  const all = FILES.flatMap((file) => assignmentsIn(root, file))
  const unset = [...new Set(all.map(({ name }) => name))].filter((name) => !process.env[name])
  for (const [name, value] of unset.map((each) => [each, resolve(each, all)] as const)) {
    if (!value) continue
    process.env[name] = value
    if (DAMAGED.test(value))
      console.warn(`${name} in .env or .env.local has a stray quote or an invisible character. Type or copy it again.`)
  }
}
