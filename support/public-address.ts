import { lookup } from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import ipaddr from 'ipaddr.js'

/** Azure serves each machine its settings here, though no registry marks the address as special. */
const AZURE_HOST = '168.63.129.16'

/** The library calls unassigned IPv6 unicast too, and some of that carries an IPv4 address of any kind. */
const GLOBAL_V6 = ipaddr.parseCIDR('2000::/3')

export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address) || address === AZURE_HOST) return false
  const parsed = ipaddr.parse(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_V6))
}

/**
 * A socket's `lookup` that refuses a name with any address that is not public. The socket uses the very addresses
 * that were checked. Node does not call it for a host that is already an address: check that with `isPublicAddress`.
 */
export function publicOnly(resolve: typeof lookup = lookup): LookupFunction {
  return (host, options, done) =>
    resolve(host, { ...options, all: true }, (error, found) => {
      const [first] = found ?? []
      if (error || !first) return done(error ?? new Error(`${host} has no address`), [])
      if (!found.every(({ address }) => isPublicAddress(address))) {
        return done(new Error(`${host} leads to a private address`), [])
      }
      return options.all ? done(null, found) : done(null, first.address, first.family)
    })
}
