import { hash } from 'node:crypto'
import { zip } from './support.ts'

/** The checksum of go.sum, for files in the order of their names. */
function checksum(files) {
  const lines = Object.entries(files).map(([name, text]) => `${hash('sha256', text)}  ${name}\n`)
  return `h1:${hash('sha256', lines.join(''), 'base64')}`
}

export function go({ files }) {
  const [name, mod] = ['example.test/adder', 'module example.test/adder\n']
  const sources = {
    [`${name}@v1.0.0/add.go`]: 'package adder\n\nfunc Add(a, b int) int { return a + b }\n',
    [`${name}@v1.0.0/go.mod`]: mod,
  }
  const path = `${name}/@v/v1.0.0`
  files.set(`${path}.info`, '{"Version":"v1.0.0"}').set(`${path}.mod`, mod).set(`${path}.zip`, zip(sources))
  return {
    archive: `${path}.zip`,
    files: {
      'go.mod': `module example.test/app\n\ngo 1.19\n\nrequire ${name} v1.0.0\n`,
      'go.sum': `${name} v1.0.0 ${checksum(sources)}\n${name} v1.0.0/go.mod ${checksum({ 'go.mod': mod })}\n`,
      'add_test.go': `package app

import ("os"; "testing"; "${name}")

func TestAdds(t *testing.T) {
  if adder.Add(2, 3) != 5 || os.Getenv("SUM") != "" { t.Fatal("wrong sum") }
}
`,
    },
  }
}
