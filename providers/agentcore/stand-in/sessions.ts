import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { pageOf, Refusal, type Request, type Route } from '../../../rehearsal/http.ts'
import type { PlanLimits } from '../../../rehearsal/plan-limits.ts'
import type { SandboxStore, StoredSandbox } from '../../../rehearsal/sandbox-store.ts'
import { SESSION_SIZE } from '../plans.ts'

interface SessionData {
  interpreter: string
  name?: string
  sessionTimeoutSeconds: number
  clientToken?: string
}

export type Sessions = SandboxStore<SessionData>
type Session = StoredSandbox<SessionData>

const STOP_MS = 20

const clientToken = z.string().min(33).max(256).optional()
const startBody = z.object({
  name: z.string().min(1).max(100).optional(),
  sessionTimeoutSeconds: z.int().min(1).max(28_800).default(900),
  clientToken,
})
const listBody = z.object({
  maxResults: z.int().min(1).max(100).default(10),
  nextToken: z.string().optional(),
  status: z.enum(['READY', 'TERMINATED']).optional(),
})

const newId = (): string => randomBytes(13).toString('hex').toUpperCase()
const statusOf = ({ phase }: Session): string => (phase === 'gone' ? 'TERMINATED' : 'READY')

function summary(session: Session): object {
  const { id, createdAt, data } = session
  return {
    codeInterpreterIdentifier: data.interpreter,
    sessionId: id,
    name: data.name,
    status: statusOf(session),
    createdAt,
  }
}

export function findSession(sessions: Sessions, { params }: Request, id: unknown): Session {
  if (typeof id !== 'string' || !/^[0-9a-zA-Z]{1,40}$/.test(id)) throw new Refusal(400, 'sessionId is not valid')
  const session = sessions.records.get(id)
  if (session && session.data.interpreter === params.interpreter) return session
  throw new Refusal(404, `Session ${id} was not found`)
}

function add(sessions: Sessions, limits: PlanLimits, data: SessionData): Session {
  const breach = limits.admit({ size: SESSION_SIZE, live: sessions.remaining().map(() => SESSION_SIZE) })
  if (breach?.limit === 'rate') throw new Refusal(429, 'Rate exceeded')
  if (breach) throw new Refusal(402, `The account has its ${breach.allowed} active sessions`)
  return sessions.add({ id: newId(), labels: {}, data, ttlMs: data.sessionTimeoutSeconds * 1000 })
}

export function sessionRoutes(sessions: Sessions, limits: PlanLimits): Route[] {
  const named = (request: Request): Session => findSession(sessions, request, request.query.get('sessionId'))
  return [
    {
      on: 'PUT /code-interpreters/:interpreter/sessions/start',
      operation: 'create',
      async handle({ params: { interpreter = '' }, json, lying }) {
        const data = { interpreter, ...json(startBody) }
        if (lying)
          return { json: { codeInterpreterIdentifier: interpreter, sessionId: newId(), createdAt: new Date() } }
        const session =
          [...sessions.records.values()].find(
            (each) => data.clientToken && each.data.clientToken === data.clientToken,
          ) ?? add(sessions, limits, data)
        await session.guest
        return { json: { codeInterpreterIdentifier: interpreter, sessionId: session.id, createdAt: session.createdAt } }
      },
    },
    {
      on: 'PUT /code-interpreters/:interpreter/sessions/stop',
      operation: 'destroy',
      handle(request) {
        request.json(z.object({ clientToken }))
        const session = named(request)
        if (['ending', 'gone'].includes(session.phase)) throw new Refusal(409, `Session ${session.id} is not active`)
        if (!request.lying) void sessions.destroy(session, STOP_MS)
        const { id, data } = session
        return { json: { codeInterpreterIdentifier: data.interpreter, sessionId: id, lastUpdatedAt: new Date() } }
      },
    },
    {
      on: 'GET /code-interpreters/:interpreter/sessions/get',
      operation: 'state',
      handle(request) {
        const session = named(request)
        const { sessionTimeoutSeconds } = session.data
        return { json: { ...summary(session), sessionTimeoutSeconds, ...(request.lying && { status: 'TERMINATED' }) } }
      },
    },
    {
      on: 'POST /code-interpreters/:interpreter/sessions/list',
      operation: 'list',
      handle({ params, json, lying }) {
        const { maxResults, nextToken, status } = json(listBody)
        const matching = [...sessions.records.values()].filter(
          (each) => !lying && each.data.interpreter === params.interpreter && (!status || statusOf(each) === status),
        )
        const page = pageOf(matching, nextToken)
        const items = page.items.slice(0, maxResults)
        return {
          json: {
            items: items.map(summary),
            nextToken: items.length < page.items.length ? items.at(-1)?.id : page.next,
          },
        }
      },
    },
  ]
}
