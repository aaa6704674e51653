import { onTestFinished } from 'vitest'
import { daytona } from '../../../providers/index.ts'
import { loadProvider } from '../../../providers/load.ts'
import { openProvider } from '../../../providers/open.ts'
import { call, createRequest, rehearse } from '../../support/stand-in.ts'

/** A rehearsal with shorter delays than a user's. */
export async function open(entry = daytona(), env = {}, plan = 'none') {
  const { standIn, connection } = await rehearse(entry, env, plan)
  const { behaviour } = standIn.account
  behaviour.delayMs = 10
  const create = async (request) => (await connection.create(createRequest(request))).id
  const sent = (on) => standIn.requests.filter((each) => each.on === on).map(({ body }) => JSON.parse(body || '{}'))
  return { standIn, connection, behaviour, faults: standIn.faults, create, sent }
}

export async function withSandbox() {
  const opened = await open()
  const id = await opened.create()
  return { ...opened, id, exec: (command, limits) => opened.connection.exec(id, command, call(limits)) }
}

/** Another connection to the same stand-in, as another process would have. */
export async function second(standIn, entry = daytona()) {
  const { connection } = await openProvider(await loadProvider({ ...entry, rehearsal: standIn.env }, '/'))
  onTestFinished(() => connection.close())
  return connection
}
