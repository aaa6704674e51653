import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer as createProxy } from 'node:http'
import { createServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { scratch } from './project.ts'

/** No name server knows it, so only the proxy leads there. */
export const HOST = 'mirror.corp.invalid'
export const PASSWORD = 'Zq7mW2xK9pL4vB8n'

/** A folder with `ca.pem`, and a certificate for HOST that it signed. */
export function privateAuthority() {
  const cwd = scratch()
  const make = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2'
  const line = `${make} -subj /CN=Corp -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign &&
${make} -subj /CN=${HOST} -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key \
-addext subjectAltName=DNS:${HOST} -addext basicConstraints=CA:FALSE`
  execFileSync('sh', ['-c', line], { cwd, stdio: 'ignore' })
  return cwd
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return server.address().port
}

/** A TLS server with a private authority, behind a proxy that wants a password. Both are on loopback. */
export async function companyNetwork(files = {}) {
  const authority = privateAuthority()
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(authority, name)))
  const requests = []
  const port = await listen(
    createServer({ key, cert }, ({ url }, reply) => {
      requests.push(url)
      reply.writeHead(files[url] ? 200 : 404, url.endsWith('/') ? { 'content-type': 'text/html' } : {}).end(files[url])
    }),
  )
  const proxy = createProxy((_request, reply) => reply.writeHead(403).end())
  proxy.on('connect', ({ url, headers }, client) => {
    client.on('error', () => {})
    if (headers['proxy-authorization'] !== `Basic ${btoa(`me:${PASSWORD}`)}`)
      return client.end(
        'HTTP/1.1 407 Proxy Authentication Required\r\nProxy-Authenticate: Basic\r\nConnection: close\r\n\r\n',
      )
    if (url !== `${HOST}:443`) return client.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(connect(port, '127.0.0.1').on('error', () => client.destroy())).pipe(client)
  })
  const options = {
    proxy: `http://me:${PASSWORD}@127.0.0.1:${await listen(proxy)}`,
    certificates: join(authority, 'ca.pem'),
  }
  return { requests, options }
}
