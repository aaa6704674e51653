import { Socket } from 'node:net'
import { isLoopback } from '../support/addresses.ts'

/** The host in any of the forms that `Socket#connect` takes; `undefined` for a Unix socket or the default. */
function hostOf(args: unknown[]): string | undefined {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args
  if (typeof first !== 'object') return typeof second === 'string' ? second : undefined
  const { path, host } = first as { path?: string; host?: string }
  return path ? undefined : host
}

const admitted = new Set<string>()

/** Exempts one host, such as a model's API, from a rehearsal's confinement. */
export function admitHost(host: string): void {
  admitted.add(host)
}

/**
 * Fails every TCP connection of this process that would leave the machine, before its name is looked up.
 * A mistake in pointing an SDK at its stand-in then cannot reach the vendor.
 */
export function confineToLoopback(onRefusal?: (host: string) => void): void {
  // Otherwise some SDKs would send their loopback requests through the user's proxy.
  Object.assign(process.env, { NO_PROXY: '127.0.0.1,localhost', no_proxy: '127.0.0.1,localhost' })
  const connect = Socket.prototype.connect as (...args: unknown[]) => Socket
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    const host = hostOf(args)
    // A guard that reports its refusals is a test's, and allows no exception.
    if (!host || isLoopback(host) || (!onRefusal && admitted.has(host))) return connect.apply(this, args)
    onRefusal?.(host)
    process.nextTick(() => this.destroy(new Error(`Only loopback may be reached here, and ${host} is beyond it.`)))
    return this
  }
}
