import { expect, randomValue, test } from '../../index.ts'
import { trial } from '../../suites/trials/needs.ts'

test(
  'serve: serves a secret on port 8000 to the outside',
  trial({ ports: [8000], tools: ['python3'], metrics: ['trials.serve'] }),
  ({ fleet, record }) =>
    fleet(async (sandbox) => {
      const secret = randomValue()
      await sandbox.writeFile('public/secret', secret)

      const reply = await record.time('trials.serve', async () => {
        const server = await sandbox.start('python3 -m http.server 8000', { cwd: 'public' })
        await sandbox.waitForPort(8000, { process: server })
        const response = await sandbox.fetch(8000, '/secret')
        return { status: response.status, body: await response.text() }
      })
      expect(reply).toEqual({ status: 200, body: secret })
    }),
)
