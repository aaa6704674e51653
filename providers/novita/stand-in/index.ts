import type { StandIn, StandInFactory } from '../../../rehearsal/contract.ts'
import { type ProtocolServer, serveProtocol } from '../../e2b/stand-in/server.ts'

const API_KEY = `nvta_${'0123456789'.repeat(4)}`

const standIn: StandInFactory<StandIn & ProtocolServer> = async (context) => {
  const vendor = { apiKey: API_KEY, createPath: '/sandboxes', headerPrefix: 'novita-sandbox' }
  const server = await serveProtocol(context, vendor)
  return { ...server, env: { NOVITA_API_KEY: API_KEY, NOVITA_API_URL: server.url, NOVITA_SANDBOX_URL: server.url } }
}

export default standIn
