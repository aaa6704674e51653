import { expect, test } from '../../index.ts'
import { observeSurroundings } from '../../suites/parity/surroundings.ts'

test('describes its user, shell, tools, disk and network', async ({ sandbox, evidence }) => {
  await sandbox.prove()
  evidence.findings.surroundings = await observeSurroundings(sandbox)
  expect(evidence.findings.surroundings).toHaveProperty(['network.outbound'])
})
