import { expect, MILLISECONDS, test } from '../../index.ts'
import { trial } from '../../suites/trials/needs.ts'

test(
  'break: reports a crash, and still works after it',
  trial({ tools: ['python3'], metrics: ['trials.break'] }),
  ({ fleet, record, nonce }) =>
    fleet(async (sandbox) => {
      await sandbox.writeFile('crash.py', `def ${nonce}():\n    return 1 / 0\n\n${nonce}()\n`)

      const crash = await sandbox.exec('python3 crash.py')
      expect(crash.exitCode, crash.stderr).toBe(1)
      expect(crash.stderr).toContain(`line 2, in ${nonce}`)
      expect(crash.stderr).toContain('ZeroDivisionError')

      const recovery = await sandbox.prove()
      record('trials.break', crash.durationMs + recovery.durationMs, MILLISECONDS)
    }),
)
