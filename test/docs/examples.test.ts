import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { REPO, scratch, startNode } from '../support/project.ts'
import { findAll } from './pages.ts'

const { name, exports } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'))

/** The public entry points, as source, since a test run does not rebuild the declarations in dist/. */
const paths = Object.fromEntries(
  Object.entries(exports)
    .filter(([, { types }]) => types)
    .map(([entry, { types }]) => [join(name, entry), [join(REPO, types.replace(/^\.\/dist\/(.*)\.d\.ts$/, '$1.ts'))]]),
)

test('every code block names a language, so that no example escapes the check', () => {
  const others = findAll('code').filter(({ lang }) => !['ts', 'sh', 'yaml', 'text'].includes(lang))
  expect(others.map(({ page, lang }) => `${page}: ${lang}`)).toEqual([])
})

test('every TypeScript example compiles as it stands', async () => {
  const root = scratch()
  const write = (path, content) => {
    writeFileSync(join(root, path), content, { flag: 'wx' })
    return path
  }
  const files = findAll('code')
    .filter(({ lang }) => lang === 'ts')
    .map(({ page, text }, index) => write(`${page.replaceAll('/', '-')}.${index}.ts`, text))
  expect(files.length).toBeGreaterThan(10)

  symlinkSync(join(REPO, 'node_modules'), join(root, 'node_modules'))
  write('package.json', '{ "type": "module" }')
  const compilerOptions = { paths, rootDir: '/', declaration: false, emitDeclarationOnly: false }
  const include = [join(REPO, 'analysis/**/*.d.ts')]
  write('tsconfig.json', JSON.stringify({ extends: join(REPO, 'tsconfig.json'), compilerOptions, files, include }))

  const tsc = join(REPO, 'node_modules/typescript/bin/tsc')
  const { code, output } = await startNode([tsc, '--noEmit', '--singleThreaded'], { cwd: root }).done
  expect({ code, output }).toEqual({ code: 0, output: '' })
})
