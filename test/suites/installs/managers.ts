import { lacks, succeeds } from '../../support/programs.ts'
import { go } from './go.ts'
import { bun, npm, yarn1, yarn4 } from './javascript.ts'
import { pip, poetry, uv } from './python.ts'
import { cargo } from './rust.ts'
import { lacksTool } from './support.ts'

export const lacksPython = () =>
  lacks('python3-pytest and python3-venv', succeeds(`/usr/bin/python3 -c 'import ensurepip, pytest'`))

const javascript = { mirror: 'npm', passes: 'adds', versions: [], lacking: () => lacksTool('npm') }
const python = { mirror: 'pip', passes: 'test_adds', cache: '__pycache__' }
const frozenYarn = 'yarn install --frozen-lockfile'

/** `cache` is what a run of `command` leaves, and `versions` are the workload's keys. */
export const MANAGERS = [
  { ...javascript, name: 'npm', create: npm, install: 'npm ci', command: 'npm test' },
  { ...javascript, name: 'Yarn 1', create: yarn1, install: frozenYarn, command: 'yarn test' },
  { ...javascript, name: 'Yarn 4', create: yarn4, install: frozenYarn, command: 'yarn test' },
  {
    ...{ ...javascript, name: 'Bun', create: bun, install: 'bun install --frozen-lockfile', command: 'bun test' },
    ...{ versions: ['bun'], lacking: () => lacksTool('bun') },
  },
  {
    ...{ ...python, name: 'pip', create: pip, command: 'pytest -v', versions: ['pip', 'python'], lacking: lacksPython },
    install: 'pip install -r requirements.txt && pip install pytest',
  },
  {
    ...{ ...python, name: 'uv', create: uv, install: 'uv sync --frozen --group tests', command: 'uv run pytest -v' },
    ...{ versions: ['python', 'uv'], lacking: () => lacksPython() || lacksTool('uv') },
  },
  {
    ...{ ...python, name: 'Poetry', create: poetry, install: 'poetry install', command: 'poetry run pytest -v' },
    ...{ versions: ['poetry', 'python'], lacking: () => lacksPython() || lacksTool('poetry') },
  },
  {
    ...{ name: 'Go', mirror: 'go', create: go, install: 'go mod download' },
    // Compiling the standard library is slow, so it happens once: a small prep fills the cache, and the failing run reuses a copy.
    prep: 'go build unicode/utf8',
    command: 'go test -vet=off ./... && cp -R "$GOCACHE" /tmp/compiled',
    again: 'GOCACHE=/tmp/compiled go test -vet=off ./...',
    ...{ passes: 'TestAdds', cache: '"$GOCACHE"/*/*-a', versions: ['go'] },
    lacking: () => lacksTool('go') || lacksTool('python3'),
  },
  {
    ...{ name: 'Cargo', mirror: 'cargo', create: cargo, install: 'cargo fetch --locked', command: 'cargo test' },
    ...{ passes: 'adds', cache: 'target', versions: ['rust'], lacking: () => lacksTool('cargo') || lacksTool('cc') },
  },
]
