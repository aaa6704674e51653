import { randomBytes } from 'node:crypto'
import type { StandIn, StandInFactory } from '../../../rehearsal/contract.ts'
import { Refusal, type Reply, type Request, type Route, serve } from '../../../rehearsal/http.ts'
import { SandboxStore } from '../../../rehearsal/sandbox-store.ts'
import { ENDPOINT_VARIABLE, REGION_VARIABLE } from '../access.ts'
import { SYSTEM_INTERPRETER } from '../options.ts'
import { invokeRoute } from './invoke.ts'
import { type Sessions, sessionRoutes } from './sessions.ts'

const REGION = 'us-east-1'
const SIGNATURE = /^AWS4-HMAC-SHA256 Credential=([^/]+)\/([^,]+), SignedHeaders=\S*host\S*, Signature=[0-9a-f]{64}$/
/** Any id of this form exists, so that an entry with a code interpreter of its own can be rehearsed. */
const CUSTOM_INTERPRETER = /^[a-zA-Z]\w{0,47}-[a-zA-Z0-9]{10}$/

const EXCEPTIONS: Record<number, string> = {
  400: 'ValidationException',
  401: 'UnauthorizedException',
  402: 'ServiceQuotaExceededException',
  403: 'AccessDeniedException',
  404: 'ResourceNotFoundException',
  409: 'ConflictException',
  429: 'ThrottlingException',
  503: 'ServiceUnavailableException',
}

export interface AgentcoreStandIn extends StandIn {
  sessions: Sessions
  /** Each answers one authenticated request in its route's place. */
  replies: Reply[]
}

const start: StandInFactory<AgentcoreStandIn> = async ({ localSandboxes, faults, limits }) => {
  const sessions: Sessions = new SandboxStore(localSandboxes)
  const replies: Reply[] = []
  const made = (): string => `standin${randomBytes(12).toString('hex')}`
  const keys = { AWS_ACCESS_KEY_ID: made(), AWS_SECRET_ACCESS_KEY: made(), AWS_SESSION_TOKEN: made() }

  function authenticate({ headers }: Request): void {
    const [, keyId, scope] = SIGNATURE.exec(headers.authorization ?? '') ?? []
    if (keyId !== keys.AWS_ACCESS_KEY_ID || headers['x-amz-security-token'] !== keys.AWS_SESSION_TOKEN) {
      throw new Refusal(403, 'The key or its session token is not valid', 'UnrecognizedClientException')
    }
    if (scope !== `${headers['x-amz-date']?.slice(0, 8)}/${REGION}/bedrock-agentcore/aws4_request`) {
      throw new Refusal(403, 'The credential is scoped to another day, region or service', 'InvalidSignatureException')
    }
  }

  const guarded = (route: Route): Route => ({
    ...route,
    handle(request) {
      authenticate(request)
      const { interpreter = '' } = request.params
      if (interpreter !== SYSTEM_INTERPRETER && !CUSTOM_INTERPRETER.test(interpreter)) {
        throw new Refusal(404, `Code interpreter ${interpreter} was not found`)
      }
      return replies.shift() ?? route.handle(request)
    },
  })
  const { url, close } = await serve({
    routes: [...sessionRoutes(sessions, limits), invokeRoute(sessions, localSandboxes)].map(guarded),
    faults,
    errorBody: ({ status, code, message }) => ({
      __type: code ?? EXCEPTIONS[status] ?? 'InternalServerException',
      message,
    }),
  })

  return {
    env: { ...keys, [REGION_VARIABLE]: REGION, [ENDPOINT_VARIABLE]: url },
    sessions,
    replies,
    remaining: () => sessions.remaining(),
    close,
  }
}

export default start
