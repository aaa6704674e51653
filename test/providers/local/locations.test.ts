import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFiles } from '../../package/consumer.ts'
import { lacksNamespaces } from '../../support/programs.ts'
import { benchFile, REPO, scratch, startNode } from '../../support/project.ts'

const NAME = `a b,c:d 'e" 100% %41 é [x] (y)`

/** A project with a copy of the built package in its node_modules, as an install leaves it. */
function installIn(root) {
  const modules = join(root, 'node_modules')
  mkdirSync(modules, { recursive: true })
  for (const name of readdirSync(join(REPO, 'node_modules')).filter((each) => !each.startsWith('.'))) {
    symlinkSync(join(REPO, 'node_modules', name), join(modules, name))
  }
  for (const path of ['dist', 'package.json', '.env.example']) {
    cpSync(join(REPO, path), join(modules, 'vitest-sandbox-bench', path), { recursive: true })
  }
}

test.skipIf(lacksNamespaces())(
  'a project with an awkward name in a system folder runs from elsewhere through a link, and its keys stay hidden',
  async () => {
    const [opt, cwd] = [scratch(), scratch()]
    installIn(join(opt, NAME))
    writeFiles(opt, { 'tool/file': 'shown\n', 'keys/shared': 'SHARED=hidden\n' })
    writeFiles(join(opt, NAME), {
      '.env': 'MY_SETTING=hidden\n',
      'vitest.config.mjs': `import { sandboxBench } from 'vitest-sandbox-bench/plugin'
        export default { plugins: [sandboxBench({ suites: [] })] }`,
      'bench/peek.bench.ts': benchFile(`expect((await sandbox.exec('grep -rh . /opt')).stdout).toBe('shown\\n')`),
    })
    symlinkSync('../keys/shared', join(opt, NAME, '.env.local'))
    symlinkSync(`/opt/${NAME}`, join(cwd, 'link'))
    const through = ['unshare', '-Urm', 'sh', '-ec', 'chmod 755 "$0"; mount --bind "$0" /opt; exec "$@"', opt]
    const args = [join(REPO, 'node_modules/vitest/vitest.mjs'), 'bench', '--root', join(cwd, 'link')]
    const env = { SANDBOX_BENCH_LOCAL_DIR: `/opt/${NAME}/sandboxes`, SANDBOX_BENCH_LOCAL_ISOLATION: 'namespaces' }
    const { code, output } = await startNode(args, { cwd, env, through }).done
    expect(code, output).toBe(0)
    expect(output).toMatch(/Tests +1 passed \(1\)/)
  },
)
