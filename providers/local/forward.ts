import { connect, type Socket } from 'node:net'

/** Joins a connection to a port on this process's loopback. */
export function forward(client: Socket, port: number, host = '127.0.0.1'): void {
  const target = connect({ host, port, allowHalfOpen: true, noDelay: true })
  client.allowHalfOpen = true
  client.setNoDelay().pipe(target).pipe(client)
  client.on('error', () => target.destroy())
  target.on('error', () => client.destroy())
}
