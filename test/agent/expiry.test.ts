import { expect, test } from 'vitest'
import { AgentSandboxes } from '../../suites/agent/agent-sandboxes.ts'

test('a sandbox that only expired was not destroyed by the agent', async () => {
  const deadlines = { destroyed: Date.now() + 900_000, expired: Date.now() - 1 }
  let live = true
  const connection = {
    list: async (labels) =>
      live ? Object.entries(deadlines).map(([id, expiresAt]) => ({ id, labels, expiresAt })) : [],
    state: async () => (live ? 'live' : 'gone'),
  }
  const account = { adopt() {}, ledger: { where: () => [] } }
  const settings = { runId: 'r', owner: 'o', createTimeoutMs: 1, teardownTimeoutMs: 1000, agent: { timeoutMs: 1 } }
  const sandboxes = new AgentSandboxes({ name: 'p', connection, account }, settings)
  await sandboxes.find()
  live = false
  expect(await sandboxes.inspect()).toEqual({ leaked: [], strays: [], expired: ['expired'] })
})
