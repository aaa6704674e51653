import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http'
import type { AddressInfo, Server, Socket } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { Refusal } from './http.ts'

export interface ProxyServer {
  url: string
  close(): void
}

/** Listens on a free loopback port. Closing cuts every connection. */
export async function listen(server: Server): Promise<ProxyServer> {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

/** Passes a request on to `target`, and its reply back. */
export async function forward(target: string, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method, url: path, headers } = incoming
  const outgoing = request(target, { method, path, headers, agent: false })
  response.on('close', () => outgoing.destroy())
  incoming.pipe(outgoing.on('error', () => {}))
  const [reply] = (await once(outgoing, 'response')) as [IncomingMessage]
  await pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers))
}

/** A vendor's ingress. `targetOf` gives a guest's address or throws a `Refusal`; any other failure is a 502. */
export function serveIngress(targetOf: (incoming: IncomingMessage) => Promise<string>): Promise<ProxyServer> {
  const server = createServer((incoming, response) => {
    targetOf(incoming)
      .then((target) => forward(target, incoming, response))
      .catch((error: unknown) => {
        if (response.headersSent) response.destroy()
        else response.writeHead(error instanceof Refusal ? error.status : 502).end()
      })
  })
  return listen(server)
}
