import { unescape as decode } from 'node:querystring'
import { keepSecret, SHORTEST_SECRET } from '../support/redaction.ts'
import type { Env, ProviderDefinition } from './contract.ts'

export const SECRET_NAME =
  /key|token|secret|passw|passphrase|credential|authorization|bearer|cookie|(^|_)(auth|pat|pass|pwd)$/i

/** Stricter than an option's name, since the environment is full of other programs' settings. */
const SECRET_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD|_PASS|_PAT|_AUTH|_CREDENTIALS?)$/

/** A long run of letters with digits among them, as no word, path or region has. */
const RANDOM_RUN = /(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20,}/gi

interface Keyed {
  definition: Pick<ProviderDefinition, 'env'>
  env: Env
  options: unknown
}

function stringsIn(value: unknown, isWanted: (name: string) => boolean, wanted = false): string[] {
  if (typeof value !== 'object' || value === null) return wanted && typeof value === 'string' ? [value] : []
  return Object.entries(value).flatMap(([name, inner]) => stringsIn(inner, isWanted, wanted || isWanted(name)))
}

/** A provider's keys: the variables that it declares, addresses, ids and paths aside, and options named like secrets. */
export function keysOf({ definition, env, options }: Keyed): string[] {
  const variables = (definition.env ?? [])
    .flat(2)
    .filter((name) => !name.endsWith('_FILE'))
    .filter((name) => SECRET_NAME.test(name) || !/_(ID|URL|HOST|REGION|WORKSPACE)$/.test(name))
  return [
    ...variables.flatMap((name) => env[name]?.trim() ?? []),
    ...stringsIn(options, (name) => SECRET_NAME.test(name)),
  ].filter(({ length }) => length >= SHORTEST_SECRET)
}

/** Keeps secret what stands before a URL's host. Returns whether the text is a URL. */
export function keepLoginSecret(text: string): boolean {
  const login = /^[a-z][\w+.-]*:\/\/(?:([^\s/]*)@)?/i.exec(text)
  const [user = '', ...password] = login?.[1]?.split(':') ?? []
  for (const spelling of [password.join(':'), decode(password.join(':'))]) keepSecret(spelling)
  for (const [run] of user.matchAll(RANDOM_RUN)) keepSecret(run)
  return login !== null
}

const FILE_PATH = /^[~.]?(\/[\w.-]+){2,}\.\w+$/

/** The parts of an address, a path or a phrase are ordinary text, and are also found in links and stack traces. */
function keepValueSecret(value: string, isPhrase = false): void {
  keepSecret(value, keepLoginSecret(value) || FILE_PATH.test(value) || isPhrase ? 'whole' : 'key')
}

/** Keeps secret every variable that is named like a key, and every login in one that holds a URL. */
export function keepVariablesSecret(env: Readonly<Record<string, string | undefined>>): void {
  const isPhrase = (value: string): boolean =>
    value.split(/[-_./ ]/).every((word) => /^[a-z]{0,15}\d{0,4}$/i.test(word))
  for (const [name, value = ''] of Object.entries(env)) {
    if (SECRET_VARIABLE.test(name)) keepValueSecret(value, isPhrase(value))
    else keepLoginSecret(value)
  }
}

/** What a user's own provider takes as an option is unknown, so whatever looks random may be a key. */
export function keepOptionsSecret(options: unknown): void {
  for (const value of stringsIn(options, () => true)) {
    keepLoginSecret(value)
    for (const [run] of value.matchAll(RANDOM_RUN)) keepSecret(run)
  }
}

export function keepKeysSecret(provider: Keyed): void {
  for (const key of keysOf(provider)) keepValueSecret(key)
  keepVariablesSecret(process.env)
}
