// By name, an export that an old Node lacks would fail before the check of its version.
import module from 'node:module'
import { getUserAgent } from 'package-manager-detector/detect'
import { withDeadline } from '../support/deadline.ts'
import { messageOf } from '../support/errors.ts'
import { redact } from '../support/redaction.ts'
import type { Env, EnvRequirement, ProviderDefinition } from './contract.ts'
import type { LoadedProvider } from './load.ts'

const CHECK_MS = 30_000

const all = (names: string[]): string => new Intl.ListFormat('en', { type: 'conjunction' }).format(names)

/** The variables to set, as a clause for each requirement that is not met. */
export function missingVariables(requirements: readonly EnvRequirement[], env: Env = process.env): string[] {
  const unset = (names: string | readonly string[]): string[] => [names].flat().filter((name) => !env[name]?.trim())
  return requirements.flatMap((requirement) => {
    const [first = [], ...others] = (typeof requirement === 'string' ? [requirement] : requirement).map(unset)
    if ([first, ...others].some((names) => names.length === 0)) return []
    const alternatives = others.map((names) => ` (nor is ${all(names)}, which would do instead)`).join('')
    return `${all(first)} ${first.length > 1 ? 'are' : 'is'} not set${alternatives}`
  })
}

function isInstalled(name: string, from: string): boolean {
  try {
    return module.findPackageJSON(name, from) !== undefined
  } catch {
    return false
  }
}

/** The packages that the provider's module cannot import, as `name@version`. Nothing is loaded to find out. */
export function missingPackages({
  definition,
  file,
}: {
  definition: Pick<ProviderDefinition, 'packages'>
  file: string
}): string[] {
  return Object.entries(definition.packages ?? {})
    .filter(([name]) => !isInstalled(name, file))
    .map(([name, version]) => `${name}@${version}`)
}

export function installAdvice(packages: string[], what = 'Its SDK'): string {
  const manager = getUserAgent()?.split('@')[0] ?? 'npm'
  return `${what} is not installed. Run: ${manager} ${manager === 'npm' ? 'install' : 'add'} -D ${packages.join(' ')}`
}

function variablesAdvice({ definition, env }: LoadedProvider): string[] {
  const missing = missingVariables(definition.env ?? [], env)
  if (missing.length === 0) return []
  const several = missing.length > 1 || missing[0]?.includes(' are ')
  const rehearse = definition.standIn ? ', or rehearse with SANDBOX_BENCH_REHEARSE=1' : ''
  return [`${missing.join('; ')}. Add ${several ? 'them' : 'it'} to .env${rehearse}.`]
}

/** Why the provider cannot run, and what to do about it; `undefined` when it can. */
export async function whyNotReady(provider: LoadedProvider): Promise<string | undefined> {
  const { name, definition, options, env, rehearsed } = provider
  if (rehearsed && !definition.standIn) {
    return `${name}: it has no stand-in, so it cannot be rehearsed. Unset SANDBOX_BENCH_REHEARSE to run it live.`
  }
  const packages = missingPackages(provider)
  const problems = [
    ...(rehearsed ? [] : variablesAdvice(provider)),
    ...(packages.length > 0 ? [installAdvice(packages)] : []),
  ]
  if (problems.length === 0 && !rehearsed)
    problems.push(
      ...((await withDeadline(CHECK_MS, async () => definition.check?.(options, env)).catch((error: unknown) => [
        messageOf(error),
      ])) ?? []),
    )
  return problems.length > 0 ? redact(`${name}: ${problems.join(' ')}`) : undefined
}
