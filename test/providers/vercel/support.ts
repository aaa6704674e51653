import { onTestFinished } from 'vitest'
import { vercel } from '../../../providers/index.ts'
import definition from '../../../providers/vercel/provider.ts'
import { createRequest, rehearse } from '../../support/stand-in.ts'

/** A rehearsal without the late boot, unless `bootMs` asks for it. */
export async function start({ options, plan, bootMs = 0 } = {}) {
  const { standIn, connection } = await rehearse(vercel(options), {}, plan)
  standIn.account.behaviour.bootMs = bootMs
  const create = async (request) => (await connection.create(createRequest(request))).id
  const lines = () => standIn.requests.map(({ line }) => line.replace(/\w+_[0-9a-f]{24}|bench-\w+/g, ':id'))
  return { standIn, connection, create, lines, account: standIn.account, faults: standIn.faults }
}

/** A further connection to the stand-in, as another process would have. */
export async function connectTo(standIn, env = {}) {
  const connection = await definition.connect({}, { ...standIn.env, ...env })
  onTestFinished(() => connection.close())
  return connection
}
