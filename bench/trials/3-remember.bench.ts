import { expect, randomValue, test } from '../../index.ts'
import { trial } from '../../suites/trials/needs.ts'

test(
  'remember: keeps a secret between commands, and from other sandboxes',
  trial({ metrics: ['trials.remember'] }),
  ({ fleet, provision, record }) =>
    fleet(async (sandbox) => {
      const secret = randomValue()
      await sandbox.prove()

      const recalled = await record.time('trials.remember', async () => {
        await sandbox.$`echo ${secret} > secret`
        return sandbox.$`cat secret`
      })
      expect(recalled.stdout.trim()).toBe(secret)

      const stranger = await provision()
      await stranger.prove()
      const search = await stranger.exec('test -e secret')
      expect(search.exitCode, `sandbox ${stranger.id} has a file from ${sandbox.id}`).toBe(1)
      await stranger.destroy()
    }),
)
