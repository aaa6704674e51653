import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'
import type { TestSandbox } from '../../fixtures/summaries/index.ts'

/** A temporary folder that stands in for a sandbox. A file under `bin/` is a program on its PATH. */
export function folder(files: Record<string, string>): TestSandbox {
  const root = mkdtempSync(join(tmpdir(), 'summaries-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text, { mode: 0o755 })
  }
  return {
    async exec(command, { cwd = '.', env } = {}) {
      const options = {
        cwd: resolve(root, cwd),
        env: { PATH: `${root}/bin:${process.env.PATH}`, ...env },
        encoding: 'utf8',
      } as const
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], options)
      return { exitCode: status, stdout, stderr, durationMs: 1 }
    },
    readText: (path) => readFile(resolve(root, path), 'utf8'),
  }
}
