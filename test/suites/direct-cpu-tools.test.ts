import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { $ } from 'zx/core'
import { buildCommand, readSpeedtest, withinReach } from '../../suites/pts/direct/sqlite.ts'
import { readWebTooling } from '../../suites/pts/direct/web-tooling.ts'
import { lacksProgram } from '../support/programs.ts'
import { REPO, scratch } from '../support/project.ts'

const sample = (name) => readFileSync(join(REPO, 'test/data/tools', name), 'utf8')

test('reads the total of a speedtest1 report, and refuses one without it', () => {
  const report = sample('speedtest1.txt')
  expect(readSpeedtest(report)).toEqual({ version: '3.40.1', seconds: 0.274 })
  for (const broken of ['', report.replace(/.*TOTAL.*/, ''), report.replace('0.274s', '0.000s')])
    expect(() => readSpeedtest(broken)).toThrow('no complete report')
})

test('reads the mean of a web tooling report, and refuses one where a tool threw', () => {
  const report = sample('web-tooling-one-tool.txt')
  expect(readWebTooling(report)).toEqual({ version: '0.5.3', tools: { terser: 11.37 }, mean: 11.37 })
  const aborted = report.replace(/Geometric.*/, 'Encountered error running benchmark typescript, aborting…')
  expect(() => readWebTooling(aborted)).toThrow(/no geometric mean.*typescript/s)
})

test.skipIf(lacksProgram('curl') || lacksProgram('make'))(
  'builds an archive only if its checksum matches',
  async () => {
    const source = scratch()
    mkdirSync(join(source, 'sqlite'))
    const configure = `#!/bin/sh\nprintf 'speedtest1:\\n\\ttouch speedtest1\\n' > Makefile\n`
    writeFileSync(join(source, 'sqlite/configure'), configure, { mode: 0o755 })
    await $({ cwd: source })`tar -czf source.tar.gz sqlite`
    const archive = readFileSync(join(source, 'source.tar.gz'))
    const server = createServer((_request, response) => response.end(archive)).listen(0, '127.0.0.1')
    onTestFinished(() => server.close())
    await once(server, 'listening')

    const build = async (sha256, blocked) => {
      const cwd = scratch()
      const sandbox = { run: async () => ({ stdout: cwd }), writeFile: writeFileSync }
      const pinned = { url: `http://127.0.0.1:${server.address().port}/`, sha256 }
      const command = buildCommand(await withinReach({ sandbox }, pinned, blocked))
      expect(command.includes('http:')).toBe(!blocked)
      const { ok } = await $({ cwd, env: { PATH: process.env.PATH }, nothrow: true, quiet: true })`sh -c ${command}`
      const has = (path) => existsSync(join(cwd, 'speedtest1-source', path))
      return { ok, unpacked: has('sqlite'), built: has('sqlite/speedtest1') }
    }
    const sha256 = createHash('sha256').update(archive).digest('hex')
    expect(await build(sha256)).toEqual({ ok: true, unpacked: true, built: true })
    expect(await build(sha256, 'blocked')).toEqual({ ok: true, unpacked: true, built: true })
    expect(await build('0'.repeat(64))).toEqual({ ok: false, unpacked: false, built: false })
  },
)
