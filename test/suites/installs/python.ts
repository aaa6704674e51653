import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { zip } from './support.ts'

/** Prints the sources of the machine's pytest and of the packages that it loads. */
const PYTEST_SOURCES = `import json, pathlib, sys
before = set(sys.modules)
import pytest
sources = {}
for name in {name.split(".")[0] for name in set(sys.modules) - before} | {"iniconfig", "packaging"}:
    path = pathlib.Path(getattr(sys.modules.get(name) or __import__(name), "__file__", None) or "")
    if "-packages" not in str(path) or (name == "pygments" and pytest.version_tuple < (8, 4)): continue
    top = path.parent if path.name == "__init__.py" else path
    for file in top.rglob("*.py") if top.is_dir() else [top]: sources[str(file.relative_to(top.parent))] = file.read_text()
print(json.dumps(sources))`

function publish({ files }, name, sources, metadata = {}) {
  const info = `${name}-1.0.dist-info`
  const contents = {
    ...sources,
    ...Object.fromEntries(Object.entries(metadata).map(([file, text]) => [`${info}/${file}`, text])),
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  }
  const record = [...Object.keys(contents), `${info}/RECORD`].map((path) => `${path},,\n`).join('')
  const [file, wheel] = [`${name}-1.0-py3-none-any.whl`, zip({ ...contents, [`${info}/RECORD`]: record })]
  const sha256 = hash('sha256', wheel)
  files.set(`wheels/${file}`, wheel).set(`${name}/`, `<a href="../wheels/${file}#sha256=${sha256}">${file}</a>`)
  return { name, file, sha256 }
}

/** A project that depends on `adder`, and for its tests on pytest. `described` gives the rest of its files. */
function app(registry, described) {
  const adder = publish(registry, 'adder', { 'adder.py': 'def add(a, b): return a + b\n' })
  const sources = JSON.parse(execFileSync('/usr/bin/python3', ['-c', PYTEST_SOURCES], { maxBuffer: 2 ** 30 }))
  const pytest = publish(registry, 'pytest', sources, {
    'entry_points.txt': '[console_scripts]\npytest = pytest:console_main\n',
  })
  const test = 'import os, adder\ndef test_adds(): assert adder.add(2, 3) == int(os.environ.get("SUM", 5))\n'
  return { archive: `wheels/${adder.file}`, files: { 'test_add.py': test, ...described([adder, pytest]) } }
}

const PROJECT = '[project]\nname = "app"\nversion = "0"\nrequires-python = ">=3.9"\ndependencies = ["adder"]\n'
const WITH_GROUP = `${PROJECT}[dependency-groups]\ntests = ["pytest"]\n`

export const pip = (registry) =>
  app(registry, ([{ sha256 }]) => ({ 'requirements.txt': `adder==1.0 --hash=sha256:${sha256}\n` }))

export const unlocked = (registry) => app(registry, () => ({ 'pyproject.toml': WITH_GROUP }))

export function uv(registry) {
  const locked = ({ name, file, sha256 }) => `[[package]]
name = "${name}"
version = "1.0"
source = { registry = "https://pypi.org/simple" }
wheels = [{ url = "https://files.pythonhosted.org/packages/ab/cd/${file}", hash = "sha256:${sha256}" }]
`
  const lock = (wheels) => `version = 1
requires-python = ">=3.9"

${wheels.map(locked).join('\n')}
[[package]]
name = "app"
version = "0"
source = { virtual = "." }
dependencies = [{ name = "adder" }]

[package.dev-dependencies]
tests = [{ name = "pytest" }]

[package.metadata]
requires-dist = [{ name = "adder" }]

[package.metadata.requires-dev]
tests = [{ name = "pytest" }]
`
  return app(registry, (wheels) => ({ 'pyproject.toml': WITH_GROUP, 'uv.lock': lock(wheels) }))
}

export function poetry(registry) {
  const project = `[tool.poetry]
package-mode = false
dependencies = { python = ">=3.9", adder = "1.0", pytest = "1.0" }
`
  // What Poetry hashes of that file.
  const content =
    '{"dependencies": {"adder": "1.0", "pytest": "1.0", "python": ">=3.9"}, "dev-dependencies": null, "extras": null, "source": null}'
  const locked = ({ name, file, sha256 }) => `[[package]]
name = "${name}"
version = "1.0"
optional = false
python-versions = "*"
files = [{ file = "${file}", hash = "sha256:${sha256}" }]
`
  const lock = (wheels) => `${wheels.map(locked).join('\n')}
[metadata]
lock-version = "2.0"
python-versions = ">=3.9"
content-hash = "${hash('sha256', content)}"
`
  return app(registry, (wheels) => ({ 'pyproject.toml': project, 'poetry.lock': lock(wheels) }))
}
