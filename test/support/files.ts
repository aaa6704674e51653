import { randomBytes } from 'node:crypto'
import { expect } from 'vitest'
import { call } from './stand-in.ts'

/** What `traits.anyPath` promises: file calls and commands agree on a relative path, and a write makes its folder. */
export async function expectAnyPath(connection, id) {
  const files = {
    'new/deep/big': randomBytes(300_000),
    empty: Buffer.alloc(0),
    "~/-it's é & #?%20": Buffer.from('odd'),
  }
  for (const [path, data] of Object.entries(files)) {
    await connection.writeFile(id, path, data, call())
    expect(data.equals(await connection.readFile(id, path, call())), path).toBe(true)
  }
  const { stdout } = await connection.exec(id, 'cat ./~/* empty; wc -c <new/deep/big', call())
  expect(stdout).toBe('odd300000\n')
}
