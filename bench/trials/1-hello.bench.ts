import { MILLISECONDS, test } from '../../index.ts'
import { trial } from '../../suites/trials/needs.ts'

test(
  'hello: creates a sandbox, runs a command and destroys it',
  trial({ metrics: ['trials.hello'] }),
  ({ fleet, record }) =>
    fleet(async (sandbox) => {
      // Throws unless the sandbox adds two fresh random numbers.
      await sandbox.prove()
      const { ttiMs } = sandbox.startup
      const { durationMs } = await sandbox.destroy()

      if (ttiMs === undefined || durationMs === undefined) record.failure('The teardown had to be repeated.')
      else record('trials.hello', ttiMs + durationMs, MILLISECONDS)
    }),
)
