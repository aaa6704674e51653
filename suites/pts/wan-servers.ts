import { settings } from '../../fixtures/settings.ts'

export interface WanServer {
  host: string
  firstPort: number
  lastPort: number
  /** Tried only after every other server, however near it is. */
  backup: boolean
}

/** These belong to third parties, which is why the suite runs only in the full profile or on request. */
const PUBLIC: WanServer[] = [
  { host: 'speedtest.nocix.net', firstPort: 5201, lastPort: 5205, backup: false },
  { host: 'dfw.speedtest.is.cc', firstPort: 5203, lastPort: 5210, backup: false },
  { host: '37.19.206.20', firstPort: 5201, lastPort: 5201, backup: false },
  { host: 't5.cscs.ch', firstPort: 5201, lastPort: 5203, backup: false },
  { host: 'hil.proof.ovh.us', firstPort: 5201, lastPort: 5210, backup: true },
]

/** Reads `host:port` or `host:first-last`. An IPv6 address goes in brackets. */
export function parseWanServer(text: string): WanServer {
  const [, name, address, first, last = first] = /^(?:(\w[\w.-]*)|\[([\da-f:.]+)\]):(\d+)(?:-(\d+))?$/i.exec(text) ?? []
  const [host, firstPort, lastPort] = [name ?? address, Number(first), Number(last)]
  if (host && firstPort >= 1 && firstPort <= lastPort && lastPort <= 65_535)
    return { host, firstPort, lastPort, backup: false }
  throw new Error(`wanServers: "${text}" is not host:port or host:first-last, with ascending ports from 1 to 65535.`)
}

/** The user's iperf3 servers, or else the public ones. */
export function wanServers(): WanServer[] {
  return settings().wanServers?.map(parseWanServer) ?? PUBLIC
}
