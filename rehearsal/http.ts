import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { z } from 'zod'
import { messageOf } from '../support/errors.ts'
import type { Faults, Operation } from './faults.ts'

export interface Request {
  /** The values of the route's `:name` parts. */
  params: Record<string, string>
  query: URLSearchParams
  headers: IncomingMessage['headers']
  body: Buffer
  /** The body, refused with a 400 unless it is JSON of this shape. */
  json<T>(schema: z.ZodType<T>): T
  /** The `lie` fault: report success and do nothing. */
  lying: boolean
  /** Aborts when the client hangs up. */
  signal: AbortSignal
}

export interface Reply {
  status?: number
  headers?: Record<string, string>
  json?: unknown
  /** Bytes, or a stream of them, in place of `json`. */
  body?: string | Uint8Array | AsyncIterable<string | Uint8Array>
}

export interface Route {
  /** Such as `GET /sandboxes/:id`. */
  on: string
  /** Faults injected into this operation strike the route. */
  operation?: Operation
  handle(request: Request): Reply | Promise<Reply>
}

/** Thrown by a route to refuse a request. */
export class Refusal extends Error {
  readonly status: number
  /** The vendor's own error code, where it has them. */
  readonly code: string | undefined

  readonly headers: Record<string, string> | undefined

  constructor(status: number, message: string, code?: string, headers?: Record<string, string>) {
    super(message)
    this.status = status
    this.code = code
    this.headers = headers
  }
}

export interface Service {
  routes: Route[]
  faults: Faults
  /** The body of the vendor's error replies. */
  errorBody(refusal: Refusal): unknown
}

/** Has `check` see each request to a route first, such as to refuse a wrong key. */
export function guard(check: (request: Request) => void): (route: Route) => Route {
  return (route) => ({
    ...route,
    handle(request) {
      check(request)
      return route.handle(request)
    },
  })
}

export interface Listening {
  url: string
  /** For `upgrade` events. */
  server: Server
  close(): Promise<void>
}

function match(route: Route, method: string, path: string): Record<string, string> | undefined {
  const [wanted, given] = [route.on.split('/'), `${method} ${path}`.split('/')]
  const params: Record<string, string> = {}
  const fits = (part: string, index: number): boolean => {
    if (part.startsWith(':')) params[part.slice(1)] = decodeURIComponent(given[index] as string)
    return part.startsWith(':') || part === given[index]
  }
  return wanted.length === given.length && wanted.every(fits) ? params : undefined
}

function parseBody<T>(body: Buffer, schema: z.ZodType<T>): T {
  try {
    return schema.parse(body.length > 0 ? JSON.parse(body.toString()) : {})
  } catch (error) {
    throw new Refusal(400, error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error))
  }
}

async function send(response: ServerResponse, { status = 200, headers, json, body }: Reply): Promise<void> {
  response.writeHead(status, { ...(json !== undefined && { 'content-type': 'application/json' }), ...headers })
  if (typeof body === 'object' && Symbol.asyncIterator in body) {
    for await (const chunk of body) response.write(chunk)
    response.end()
  } else response.end(json === undefined ? body : JSON.stringify(json))
}

async function answer(service: Service, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, searchParams: query } = new URL(incoming.url ?? '/', 'http://stand-in')
  const body = await buffer(incoming)
  for (const route of service.routes) {
    const params = match(route, incoming.method ?? '', pathname)
    if (!params) continue
    await service.faults.onRequest?.(route.operation)
    const fault = route.operation && service.faults.next(route.operation)
    if (fault === 'hang') return
    if (typeof fault === 'number') throw new Refusal(fault, `Injected fault ${fault}`)
    const hangUp = new AbortController()
    response.on('close', () => response.writableEnded || hangUp.abort())
    const json = <T>(schema: z.ZodType<T>): T => parseBody(body, schema)
    const request = {
      params,
      query,
      headers: incoming.headers,
      body,
      json,
      lying: fault === 'lie',
      signal: hangUp.signal,
    }
    if (fault !== 'lost') return send(response, await route.handle(request))
    // A refusal is lost as well.
    const reply = await Promise.resolve(request)
      .then(route.handle)
      .catch((): Reply => ({}))
    // A streamed reply does its work as it is read.
    if (typeof reply.body === 'object' && Symbol.asyncIterator in reply.body) await Array.fromAsync(reply.body)
    return void response.destroy()
  }
  await service.faults.onRequest?.()
  throw new Refusal(404, `No route for ${incoming.method} ${pathname}`)
}

/** Serves the routes on a free loopback port. A stream that throws cuts the connection. */
export async function serve(service: Service): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, (incoming, response) => {
    answer(service, incoming, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy()
      const refusal = error instanceof Refusal ? error : new Refusal(500, messageOf(error))
      return send(response, { status: refusal.status, headers: refusal.headers, json: service.errorBody(refusal) })
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    server,
    async close() {
      server.close()
      server.closeAllConnections()
    },
  }
}

/** Far below any vendor's, so that a handful of sandboxes exercises an adapter's paging. */
export const PAGE_SIZE = 2

/** One page of items in id order. The cursor is the last id served, so deletions between pages skip nothing. */
export function pageOf<T extends { id: string }>(items: T[], cursor?: string | null): { items: T[]; next?: string } {
  const rest = items.filter(({ id }) => id > (cursor ?? '')).sort((a, b) => (a.id < b.id ? -1 : 1))
  return { items: rest.slice(0, PAGE_SIZE), next: rest.length > PAGE_SIZE ? rest[PAGE_SIZE - 1]?.id : undefined }
}
