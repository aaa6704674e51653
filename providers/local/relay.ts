// A program of its own. It runs on a sandbox's network and is handed a socket that listens on the host's loopback.
import { readFileSync } from 'node:fs'
import type { Server } from 'node:net'
import { forward } from './forward.ts'

export interface RelayRequest {
  port: number
  /** The uid to continue as, when started by root. */
  uid?: number
}

// Under its own name, a guest's `pkill node` would end it.
process.title = 'ingress'

process.once('message', ({ port, uid }: RelayRequest, handle) => {
  const stat = readFileSync('/proc/self/stat', 'utf8')
  if (uid !== undefined) {
    process.setgroups?.([])
    process.setgid?.(uid)
    process.setuid?.(uid)
  }
  const server = handle as Server
  server.on('connection', (client) => forward(client, port))
  process.send?.(stat)
})
