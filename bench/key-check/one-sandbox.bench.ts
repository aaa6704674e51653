import { settings } from '../../fixtures/settings.ts'
import { expect, needs, test } from '../../index.ts'
import { ownerLabels } from '../../providers/labels.ts'
import { logCalls } from '../../suites/key-check/call-log.ts'
import { CHECK_MS } from '../../suites/key-check/manifest.ts'

test(
  'one sandbox starts, runs commands, keeps a file, is listed and goes',
  needs({ timeoutMs: CHECK_MS }),
  async ({ provider, provision, evidence, nonce, signal }) => {
    evidence.findings.calls = logCalls(provider.connection)
    const sandbox = await provision()
    await sandbox.prove()

    const { exitCode, stdout, stderr } = await sandbox.exec(`echo out-${nonce}; echo err-${nonce} >&2; exit 3`)
    expect
      .soft({ exitCode, stdout, stderr })
      .toEqual({ exitCode: 3, stdout: `out-${nonce}\n`, stderr: `err-${nonce}\n` })

    await sandbox.writeFile('check/file', nonce)
    expect.soft((await sandbox.exec('cat check/file')).stdout).toBe(nonce)
    expect.soft(await sandbox.readText('check/file')).toBe(nonce)

    await sandbox.roundTrip()
    const listed = async () => (await provider.connection.list(ownerLabels(settings()), { signal })).map(({ id }) => id)
    await expect.poll(listed, { timeout: settings().teardownTimeoutMs, interval: 500 }).toContain(sandbox.id)
    await sandbox.destroy()
  },
)
