import { randomUUID } from 'node:crypto'
import { Refusal, type Route } from '../../../rehearsal/http.ts'
import { type ProxyServer, serveIngress } from '../../../rehearsal/proxy.ts'
import type { Account } from './account.ts'

/** Preview links. Each is a loopback proxy that admits only the bearer of its token. */
export function previews(account: Account): { route: Route; close(): void } {
  const gateways: ProxyServer[] = []
  const links = new Map<string, Promise<{ url: string; token: string }>>()

  async function open(guest: string, port: number): Promise<{ url: string; token: string }> {
    const target = await account.localSandboxes.url(guest, port)
    const token = randomUUID()
    const gateway = await serveIngress(async ({ headers }) => {
      if (headers['x-daytona-preview-token'] !== token) throw new Refusal(401, 'Invalid preview token')
      return target
    })
    gateways.push(gateway)
    return { url: gateway.url, token }
  }

  return {
    route: {
      on: 'GET /api/sandbox/:id/ports/:port/preview-url',
      async handle({ params }) {
        const guest = account.guestOf(params.id)
        const key = `${guest}:${params.port}`
        const link = links.get(key) ?? open(guest, Number(params.port))
        links.set(key, link)
        return { json: { sandboxId: params.id, ...(await link) } }
      },
    },
    close() {
      for (const gateway of gateways) gateway.close()
    },
  }
}
