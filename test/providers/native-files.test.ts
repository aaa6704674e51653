import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { agentcore, appleContainer, microsandbox } from '../../providers/index.ts'
import { requireAddon } from '../../providers/microsandbox/host.ts'
import { lacksNamespaces } from '../support/programs.ts'
import { call, createRequest, rehearse } from '../support/stand-in.ts'

const ODD = "it's $é #?&%.bin"

test.skipIf(lacksNamespaces()).for([
  ['agentcore', agentcore, [`-a/b/${ODD}`, '/tmp/new/file']],
  ['apple-container', appleContainer, [`-a/b/${ODD}`, '/tmp/new/file']],
  ['microsandbox', microsandbox, [`/tmp/${ODD}`]],
])('%s moves files by its own calls', async ([name, entry, paths], { skip }) => {
  if (name === 'microsandbox')
    await Promise.resolve()
      .then(requireAddon)
      .catch(() => skip('no addon'))
  const { connection } = await rehearse(entry())
  const { id } = await connection.create(createRequest())
  for (const path of paths) {
    for (const data of [randomBytes(path === paths[0] ? 4_500_000 : 100), Buffer.from('é\r\n'), Buffer.alloc(0)]) {
      await connection.writeFile(id, path, data, call())
      expect(data.equals(await connection.readFile(id, path, call()))).toBe(true)
    }
  }
  await expect(connection.readFile(id, '/tmp/absent', call())).rejects.toThrow(/absent/)
  await expect(connection.writeFile(id, '/tmp', randomBytes(100_000), call())).rejects.toThrow(/directory/)
  expect((await connection.exec(id, 'ls -A', call())).stdout).not.toContain('sandbox-bench')
})
