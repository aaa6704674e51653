import { basename } from 'node:path'
import { z } from 'zod'
import { withDeadline } from '../../support/deadline.ts'
import { messageOf } from '../../support/errors.ts'
import type { Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { START_ADVICE } from './address.ts'
import { Engine } from './engine.ts'
import { isolationOf } from './options.ts'

const CHECK_MS = 10_000

const infoSchema = z.object({
  OSType: z.string(),
  NCPU: z.number(),
  MemTotal: z.number(),
  MemoryLimit: z.boolean().optional(),
  CpuCfsQuota: z.boolean().optional(),
  DefaultRuntime: z.string().default(''),
  Runtimes: z.record(z.string(), z.unknown()).nullish(),
  /** Only podman has it. */
  BuildahVersion: z.string().optional(),
})

export type Host = z.output<typeof infoSchema>

function runtimeProblem(host: Host, runtime: string | undefined): string | undefined {
  const usual = basename(host.DefaultRuntime)
  if (!runtime) {
    if (isolationOf(usual) === 'container') return undefined
    return `The engine's default runtime is ${usual}, which would be reported as a plain container. Name one, as in docker({ runtime: '${usual}' }).`
  }
  // podman lists runtimes that are not installed, and accepts a container's Runtime only to ignore it.
  if (host.BuildahVersion !== undefined) {
    if (usual === basename(runtime)) return undefined
    return `podman would run containers on ${usual}, not ${runtime}. Start it as \`podman --runtime ${runtime} system service\`.`
  }
  const registered = Object.keys(host.Runtimes ?? {})
  if (registered.includes(runtime)) return undefined
  const register = runtime === 'runsc' ? 'Install gVisor, run `sudo runsc install`' : 'Add it to daemon.json'
  return `The runtime ${runtime} is not registered with the engine, which has ${registered.join(', ') || 'none'}. ${register} and restart Docker.`
}

/** What the engine says of itself. Throws unless it will run Linux containers on the runtime that was asked for. */
export async function describeHost(engine: Engine, runtime: string | undefined, signal: AbortSignal): Promise<Host> {
  const { data: host } = infoSchema.safeParse(await engine.call(signal, () => engine.docker.info()))
  if (!host) throw new ProviderError('other', `${engine.where} is not a container engine`, { advice: START_ADVICE })
  const problem =
    host.OSType === 'linux'
      ? runtimeProblem(host, runtime)
      : `The engine runs ${host.OSType} containers. Switch it to Linux containers.`
  if (problem) throw new ProviderError('other', problem)
  return host
}

export async function hostProblems(runtime: string | undefined, env: Env): Promise<string[]> {
  let engine: Engine | undefined
  try {
    const opened = new Engine(env)
    engine = opened
    await withDeadline(CHECK_MS, (signal) => describeHost(opened, runtime, signal))
    return []
  } catch (error) {
    const message = messageOf(error)
    return [message.startsWith('no answer') ? `The engine at ${engine?.where} gave ${message}. Restart it.` : message]
  } finally {
    engine?.close()
  }
}
