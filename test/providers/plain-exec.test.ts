import { expect, test } from 'vitest'
import { agentcore, appleContainer, microsandbox, namespace, runcloud } from '../../providers/index.ts'
import { requireAddon } from '../../providers/microsandbox/host.ts'
import { lacksNamespaces } from '../support/programs.ts'
import { call, createRequest, rehearse } from '../support/stand-in.ts'

/** Fails with 7 unless a process in the sandbox is the frame. */
const FIND_FRAME = "grep -qs 'iflag=fullbloc[k]' /proc/[0-9]*/cmdline || exit 7"

test.skipIf(lacksNamespaces()).for([
  ['agentcore', agentcore, 7],
  ['apple-container', appleContainer, 7],
  ['microsandbox', microsandbox, 7],
  ['namespace', namespace, null],
  ['runcloud', runcloud, 7],
])('%s sends a plain command with no frame, and invents no exit code', async ([name, entry, failure], { skip }) => {
  if (name === 'microsandbox')
    await Promise.resolve()
      .then(requireAddon)
      .catch(() => skip('no addon'))
  const { connection } = await rehearse(entry())
  const { id } = await connection.create(createRequest())
  const exec = (command, plain) => connection.exec(id, command, call({ plain }))
  expect(await exec(FIND_FRAME)).toMatchObject({ exitCode: 0 })
  expect(await exec(FIND_FRAME, true)).toMatchObject({ exitCode: failure })
  expect(await exec('printf $((2 + 3))', true)).toMatchObject({ exitCode: 0, stdout: '5' })
})
