import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isLoopback } from '../../support/addresses.ts'
import type { Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'

export type Address = { socketPath: string } | { host: string; port: number }

export const START_ADVICE = 'Start Docker or `podman system service`, or set DOCKER_HOST to its socket.'

function usualSockets({ HOME, XDG_RUNTIME_DIR }: Env): string[] {
  const under = (folder: string | undefined, ...paths: string[]): string[] =>
    folder ? paths.map((path) => join(folder, path)) : []
  return [
    '/var/run/docker.sock',
    ...under(HOME, '.docker/run/docker.sock', '.docker/desktop/docker.sock', '.colima/default/docker.sock'),
    ...under(XDG_RUNTIME_DIR, 'docker.sock', 'podman/podman.sock'),
    '/run/podman/podman.sock',
  ]
}

/** Where the engine listens. It must be on this machine, since ports are published on its loopback. */
export function addressOf(env: Env, exists: (path: string) => boolean = existsSync): Address {
  const given = env.DOCKER_HOST?.trim()
  if (!given) {
    if (process.platform === 'win32') return { socketPath: '//./pipe/docker_engine' }
    const candidates = usualSockets(env)
    const socketPath = candidates.find((path) => exists(path))
    if (socketPath) return { socketPath }
    throw new ProviderError('other', `No engine was found at ${candidates.join(', ')}`, { advice: START_ADVICE })
  }
  const socketPath = /^(?:unix|npipe):\/\/(.+)$/.exec(given)?.[1]
  if (socketPath) return { socketPath }
  const url = URL.parse(given.includes('://') ? given : `tcp://${given}`)
  if (url?.protocol === 'tcp:' && isLoopback(url.hostname) && !env.DOCKER_TLS_VERIFY) {
    return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || 2375) }
  }
  // The value is left out, as it may hold a password.
  throw new ProviderError(
    'other',
    'DOCKER_HOST must be unix://PATH, npipe://PATH or tcp://127.0.0.1:PORT without TLS',
    {
      advice: 'To measure an engine on another machine, run the benchmarks there.',
    },
  )
}
