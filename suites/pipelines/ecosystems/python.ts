import { sh } from '../../../support/quoting.ts'
import { mentions } from '../calls.ts'
import type { Checkout } from '../checkout.ts'
import type { Ecosystem, Usage } from './ecosystem.ts'
import { type Pyproject, readPyproject } from './pyproject.ts'
import { pipInstall, poetryInstall, REQUIREMENTS, RUNNERS, uvInstall } from './python-install.ts'
import { redirectPython } from './python-mirror.ts'

const INSTALLS = { uv: uvInstall, poetry: poetryInstall, pip: pipInstall }
type Manager = keyof typeof INSTALLS

const CACHES: Record<Manager, string> = {
  uv: 'uv cache dir; echo "$UV_PROJECT_ENVIRONMENT"',
  poetry: 'poetry config cache-dir',
  pip: '.venv/bin/python -m pip cache dir',
}

/** Prints what the install added to Python's own packages, which no reset removes. */
const OUTSIDE_ENVIRONMENT = `python3 -c 'import site, sys; print(*site.getsitepackages([sys.base_prefix]), sep="\\n")' |
while read -r folder; do find "$folder" -maxdepth 1 -name '*.dist-info' -newer ../skeleton; done`

/** Debian has no `python`, and pyenv's `python3` fails where .python-version names one that it lacks. */
const providePython = (root: string): string =>
  sh`real=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null || { cd / && python3 -c 'import sys; print(sys.executable)'; }) || exit
for name in python3 python; do
  $name -c 'import sys; sys.exit(sys.version_info[0] < 3)' 2>/dev/null && continue
  printf '#!/bin/sh\\nexec "%s" "$@"\\n' "$real" > ${root}/bin/$name && chmod +x ${root}/bin/$name || exit
done`

function chooseManager(checkout: Checkout, { tool }: Pyproject, { programs }: Usage): Manager {
  const managers = checkout.has('pyproject.toml') ? (['uv', 'poetry'] as const) : []
  return (
    managers.find((name) => programs.includes(name) && checkout.has(`${name}.lock`)) ??
    managers.find((name) => checkout.has(`${name}.lock`)) ??
    managers.find((name) => programs.includes(name)) ??
    (REQUIREMENTS.some((file) => checkout.has(file)) ? undefined : managers.find((name) => tool[name])) ??
    'pip'
  )
}

/** The line that makes the empty environment, unless the install makes one or asks for none. */
function environmentFor(command: string): string | undefined {
  if (/-m +venv|\b(uv +(venv|sync)|virtualenv)\b|--user\b/.test(command)) return undefined
  if (/^uv /.test(command)) return 'uv venv --quiet .venv'
  return `python3 -m venv ${/^poetry [^;&|]*$/.test(command) ? '--without-pip ' : ''}.venv`
}

export const python: Ecosystem = {
  programs: new RegExp(`^(python[\\d.]*|pip3?|uvx?|poetry|${RUNNERS.join('|')})$`),
  markers: ['pyproject.toml', 'setup.py', ...REQUIREMENTS],
  sought: ['uv.lock', 'poetry.lock', 'src'],
  read: ['pyproject.toml', ...REQUIREMENTS],
  setup(checkout, usage) {
    const pyproject = readPyproject(checkout)
    const manager = chooseManager(checkout, pyproject, usage)
    const install = INSTALLS[manager](checkout, pyproject, usage)
    const command = (usage.install ?? install) || ''
    const lines = `${command}\n${usage.lines}`
    // A command such as `make deps` probably calls the manager whose lockfile is there.
    const named = (['uv', 'poetry', 'pip'] as const).filter((name) => mentions(command, `${name}3?`))
    const installers = named.length > 0 || !command || !install ? named : [manager]
    const used = (['uv', 'poetry'] as const).filter((name) => installers.includes(name) || mentions(lines, `${name}x?`))
    const environment =
      named.length > 0 || installers.some((name) => name !== 'uv') ? environmentFor(command) : undefined
    const fromImage = !command && used.length === 0 && usage.programs.includes('pytest')
    return {
      install,
      tools: [
        'python3',
        ...used,
        ...(/-m +venv (?!--without)/.test(`${environment} ${command}`) ? ['venv'] : []),
        ...(fromImage ? ['pytest'] : []),
      ],
      mirror: 'pip',
      env: ({ project, root, env, imagePythonUserBase }) => ({
        PATH: `${project}/.venv/bin:${env.PATH}`,
        ...(environment && { VIRTUAL_ENV: `${project}/.venv` }),
        // Where the image's own `pip install --user` put its tools.
        ...(imagePythonUserBase && !/--user\b/.test(lines) && { PYTHONUSERBASE: imagePythonUserBase }),
        UV_PROJECT_ENVIRONMENT: '.venv',
        UV_SYSTEM_PYTHON: 'false',
        // Out of the cold reset's reach, so that a Python which uv downloads is no part of the timed install.
        UV_PYTHON_INSTALL_DIR: `${root}/python`,
        POETRY_VIRTUALENVS_CREATE: 'true',
        POETRY_VIRTUALENVS_IN_PROJECT: 'true',
        POETRY_NO_INTERACTION: '1',
        POETRY_KEYRING_ENABLED: 'false',
        PIP_DISABLE_PIP_VERSION_CHECK: '1',
      }),
      // Otherwise `uv run` checks the lockfile against the index.
      taskEnv: (task) => ({
        ...(checkout.has('uv.lock') && !/--(locked|check)\b|\buv +lock\b/.test(task) && { UV_FROZEN: '1' }),
      }),
      async prepare({ workspace, run, env }) {
        await run('finding Python', providePython(workspace.root), { cwd: workspace.project, env })
      },
      redirect: (place, mirror) => redirectPython(place, mirror, installers),
      beforeInstall: environment,
      caches: ['echo .venv; echo "$VIRTUAL_ENV"', OUTSIDE_ENVIRONMENT, ...installers.map((name) => CACHES[name])],
      versions: Object.fromEntries(
        ['python', ...new Set([...used, ...installers])].map((name) => [name, `${name} --version`]),
      ),
    }
  },
}
