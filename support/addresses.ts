import { lookup } from 'node:dns'
import { BlockList, isIP, type LookupFunction } from 'node:net'

/** IPv4 that is not the public internet: private, shared, link-local (cloud metadata), reserved and multicast. */
export const PRIVATE_IPV4 = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '168.63.129.16/32',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
]

function listOf(family: 'ipv4' | 'ipv6', ranges: string[]): BlockList {
  const list = new BlockList()
  for (const [address = '', bits] of ranges.map((range) => range.split('/')))
    list.addSubnet(address, Number(bits), family)
  return list
}

const CLOSED_V4 = listOf('ipv4', [...PRIVATE_IPV4, '127.0.0.0/8'])
const GLOBAL_V6 = listOf('ipv6', ['2000::/3'])
/** Teredo and 6to4, which carry an IPv4 address of any kind. */
const TUNNELS_V6 = listOf('ipv6', ['2001::/32', '2002::/16'])

const LOOPBACK = listOf('ipv4', ['127.0.0.0/8'])
LOOPBACK.addAddress('::1', 'ipv6')

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '')
  const family = isIP(bare)
  return family ? LOOPBACK.check(bare, family === 6 ? 'ipv6' : 'ipv4') : bare === 'localhost'
}

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !CLOSED_V4.check(address)
  return isIP(address) === 6 && GLOBAL_V6.check(address, 'ipv6') && !TUNNELS_V6.check(address, 'ipv6')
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
