import { readFileSync, realpathSync } from 'node:fs'
import { createRequire, findPackageJSON } from 'node:module'
import { withDeadline } from '../../support/deadline.ts'
import { ProviderError } from '../errors.ts'

const PROBE_MS = 15_000

/** A vendor's package, of which an adapter uses something that is not documented. */
export interface Sdk {
  name: string
  testedWith: string
}

class SdkChanged extends ProviderError {}

const manifestOf = ({ name }: Sdk): string => realpathSync(findPackageJSON(name, import.meta.filename) as string)

export function sdkChanged(sdk: Sdk, expected: string, cause?: unknown): ProviderError {
  const { version } = JSON.parse(readFileSync(manifestOf(sdk), 'utf8')) as { version: string }
  return new SdkChanged('other', `vitest-sandbox-bench cannot run on ${sdk.name} ${version}: it expects ${expected}`, {
    advice: `Upgrade vitest-sandbox-bench, or install ${sdk.name}@${sdk.testedWith}.`,
    cause,
  })
}

export function expectOfSdk(sdk: Sdk, holds: unknown, expected: string): asserts holds {
  if (!holds) throw sdkChanged(sdk, expected)
}

export function expectMethods(sdk: Sdk, owner: unknown, ownerName: string, methods: readonly string[]): void {
  for (const method of methods) {
    expectOfSdk(sdk, typeof Object(owner)[method] === 'function', `${ownerName}.${method} to be a function`)
  }
}

/** Tries the SDK out, since a member can stay while a patch of it stops working. A throw or a hang is a failure too. */
export async function probeSdk<T>(
  sdk: Sdk,
  expected: string,
  probe: (signal: AbortSignal) => Promise<T>,
): Promise<NonNullable<T>> {
  const result = await withDeadline(PROBE_MS, probe).catch((error: unknown) => {
    throw error instanceof SdkChanged ? error : sdkChanged(sdk, expected, error)
  })
  expectOfSdk(sdk, result, expected)
  return result
}

/** Loads the very copy of a package that the SDK uses, following a chain of dependencies. */
export function sdkDependency<Module>(sdk: Sdk, ...chain: [...string[], string]): Module {
  try {
    const file = chain.reduce((from, name) => createRequire(from).resolve(name), manifestOf(sdk))
    return createRequire(file)(file) as Module
  } catch (error) {
    throw sdkChanged(sdk, `a dependency on ${chain.join(' > ')}`, error)
  }
}
