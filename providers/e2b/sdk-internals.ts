import { Sandbox } from '@e2b/code-interpreter'
import { type Sdk, sdkChanged } from '../kit/sdk-expectation.ts'
import type { ClientSettings } from './options.ts'

const SDK: Sdk = { name: '@e2b/code-interpreter', testedWith: '2.9.1' }
const EXPECTED = "the constructor of Sandbox to take a sandbox's id and domain"

/** The constructor is marked internal, but `Sandbox.connect` would resume a paused sandbox and extend its lifetime. */
export function handleOf(record: ConstructorParameters<typeof Sandbox>[0]): Sandbox {
  return new Sandbox(record)
}

export function checkSdk(settings: ClientSettings): void {
  const record = { ...settings, sandboxId: 'probe', sandboxDomain: 'sdk.invalid', envdVersion: '0.4.0' }
  let host: string
  try {
    host = handleOf(record).getHost(1)
  } catch (error) {
    throw sdkChanged(SDK, EXPECTED, error)
  }
  if (!host.endsWith('probe.sdk.invalid')) throw sdkChanged(SDK, EXPECTED)
}
