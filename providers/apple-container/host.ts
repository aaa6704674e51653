import { release } from 'node:os'
import { z } from 'zod'
import { messageOf } from '../../support/errors.ts'
import type { Env } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { Cli, parseJson, runProgram } from './cli.ts'

const CHECK_MS = 20_000
/** The kernel of macOS 26. */
const DARWIN = 25
const ZONE = 'data.kalloc.1024'
const ZONE_LIMIT = 2_800_000

const versions = z.array(z.object({ appName: z.string(), version: z.string() }))

/** The service is listed beside the CLI only when it answers. */
export async function assertService(cli: Cli, signal: AbortSignal): Promise<void> {
  const rows = parseJson('system version', await cli.text(['system', 'version', '--format', 'json'], signal), versions)
  const version = rows.find(({ appName }) => appName === 'container')?.version ?? 'unknown'
  const [major = 0, minor = 0] = version.split('.').map((part) => Number.parseInt(part, 10))
  if (!(major > 1 || (major === 1 && minor >= 1))) {
    throw new ProviderError('other', `container is version ${version}`, { advice: 'Install 1.1 or later.' })
  }
  if (!rows.some(({ appName }) => appName === 'container-apiserver')) {
    throw new ProviderError('other', 'The container service is not running', {
      advice: 'Run `container system start`.',
    })
  }
}

/** Each VM leaks memory in this zone of the host's kernel, which only a restart frees. */
export async function assertKernelMemory(env: Env, signal: AbortSignal, limit = ZONE_LIMIT): Promise<void> {
  const zprint = env.SANDBOX_BENCH_APPLE_CONTAINER_ZPRINT?.trim() || '/usr/bin/zprint'
  const { stdout, stderr } = await runProgram([zprint, '-H', '-L', ZONE], env, signal)
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/))
  const inUse = Number(rows.find(([name]) => name === ZONE)?.[6])
  if (Number.isNaN(inUse)) {
    throw new ProviderError('other', `zprint gave no figure for ${ZONE}: ${stderr.trim() || 'no such row'}`, {
      advice: 'To run without this guard against a leak of kernel memory, set `kernelZoneLimit: false`.',
    })
  }
  if (inUse > limit) {
    throw new ProviderError('capacity', `earlier VMs have leaked kernel memory: ${ZONE} holds ${inUse} elements`, {
      transient: false,
      advice: `The limit is ${limit}. Restart the Mac.`,
    })
  }
}

/** The kernel's leak is not among these, since it must not stop `sweep`. */
export async function hostProblems(env: Env): Promise<string[]> {
  const { platform, arch } = process
  if (platform !== 'darwin' || arch !== 'arm64') {
    return [
      `It needs a Mac with Apple silicon, and Node here is ${platform} ${arch}. Rehearse with SANDBOX_BENCH_REHEARSE=1.`,
    ]
  }
  if (Number.parseInt(release(), 10) < DARWIN) return ['It needs macOS 26 or later. Update this Mac.']
  return assertService(new Cli(env), AbortSignal.timeout(CHECK_MS)).then(
    () => [],
    (error: unknown) => [messageOf(error)],
  )
}
