import {
  GetCodeInterpreterSessionCommand,
  ListCodeInterpreterSessionsCommand,
  StartCodeInterpreterSessionCommand,
  StopCodeInterpreterSessionCommand,
} from '@aws-sdk/client-bedrock-agentcore'
import { z } from 'zod'
import type { Created, CreateRequest, Labels, Listed, State } from '../contract.ts'
import { ProviderError } from '../errors.ts'
import { created } from '../kit/creation.ts'
import { allPages, checkedReply } from '../kit/replies.ts'
import { hasLabels } from '../labels.ts'
import type { Api } from './client.ts'
import { isException } from './failures.ts'
import { labelsOf, nameOf } from './names.ts'
import { MAX_LIFETIME_MS } from './options.ts'

const MIN_LIFETIME_MS = 60_000
const LARGEST_PAGE = 100

const started = z.object({ sessionId: z.string().min(1) })
const session = started.extend({ status: z.string(), name: z.string().optional() })
const page = z.object({ items: z.array(session), nextToken: z.string().optional() })

function notAppliedOf({ size, image, ports, ttlMs }: CreateRequest): Record<string, string> {
  return {
    ...(size && { size: 'a session has a fixed size' }),
    ...(image && { image: 'a session has a fixed image' }),
    ...(ports.length > 0 && { ports: 'a session has no ingress' }),
    ...(ttlMs < MIN_LIFETIME_MS && { ttlMs: 'the shortest lifetime is a minute' }),
    ...(ttlMs > MAX_LIFETIME_MS && { ttlMs: 'a session ends after 8 hours' }),
  }
}

/** The control plane's sessions of one code interpreter. */
export class Sessions {
  readonly #client: Api['client']
  readonly #scope: Omit<Api, 'client'>

  constructor({ client, ...scope }: Api) {
    this.#client = client
    this.#scope = scope
  }

  async create(request: CreateRequest): Promise<Created> {
    const { labels, network, from, ttlMs, signal } = request
    if (from) throw new ProviderError('other', 'AgentCore has no snapshots to start from')
    if (!network) throw new ProviderError('other', "AgentCore cannot turn a session's network off")
    const command = new StartCodeInterpreterSessionCommand({
      ...this.#scope,
      name: nameOf(labels),
      sessionTimeoutSeconds: Math.ceil(Math.min(Math.max(ttlMs, MIN_LIFETIME_MS), MAX_LIFETIME_MS) / 1000),
    })
    const { sessionId } = checkedReply(
      started,
      await this.#client.send(command, { abortSignal: signal }),
      'StartCodeInterpreterSession',
    )
    const notApplied = notAppliedOf(request)
    return created(sessionId, notApplied)
  }

  async destroy(sessionId: string, signal: AbortSignal): Promise<void> {
    const command = new StopCodeInterpreterSessionCommand({ ...this.#scope, sessionId })
    try {
      await this.#client.send(command, { abortSignal: signal })
    } catch (error) {
      // Any of these may mean that it has ended already, and only its state can say so.
      if (!isException(error, 'ConflictException', 'ValidationException', 'ResourceNotFoundException')) throw error
      if ((await this.state(sessionId, signal)) === 'gone') return
      if (!isException(error, 'ConflictException')) throw error
      throw new ProviderError('other', `session ${sessionId} is busy with another change`, { transient: true })
    }
  }

  /** A terminated session keeps its record, and cannot be started again. */
  async state(sessionId: string, signal: AbortSignal): Promise<State> {
    const command = new GetCodeInterpreterSessionCommand({ ...this.#scope, sessionId })
    try {
      const reply = await this.#client.send(command, { abortSignal: signal })
      const { status } = checkedReply(session, reply, 'GetCodeInterpreterSession')
      return status === 'TERMINATED' ? 'gone' : 'live'
    } catch (error) {
      if (!isException(error, 'ResourceNotFoundException')) throw error
      // A wrong code interpreter is not found either, and must not pass for a session that is gone.
      await this.reach(signal)
      return 'gone'
    }
  }

  async list(wanted: Labels, signal: AbortSignal): Promise<Listed[]> {
    const all = await allPages((cursor) => this.#page(LARGEST_PAGE, cursor, signal))
    return all.flatMap(({ sessionId, name }) => {
      const labels = labelsOf(name)
      return labels && hasLabels(labels, wanted) ? [{ id: sessionId, labels }] : []
    })
  }

  /** The smallest read that shows the code interpreter to exist. */
  async reach(signal: AbortSignal): Promise<void> {
    await this.#page(1, undefined, signal)
  }

  async #page(
    maxResults: number,
    nextToken: string | undefined,
    abortSignal: AbortSignal,
  ): Promise<{ items: z.infer<typeof session>[]; next?: string }> {
    const command = new ListCodeInterpreterSessionsCommand({ ...this.#scope, status: 'READY', maxResults, nextToken })
    const reply = checkedReply(page, await this.#client.send(command, { abortSignal }), 'ListCodeInterpreterSessions')
    return { items: reply.items, next: reply.nextToken }
  }
}
