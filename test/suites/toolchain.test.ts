import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { UnmetNeed } from '../../fixtures/failures.ts'
import { ensureTools } from '../../fixtures/sandbox/tools.ts'
import { dockerfile } from '../../fixtures/toolchain/dockerfile.ts'
import { usePinned } from '../../fixtures/toolchain/pinned.ts'
import { PINS } from '../../fixtures/toolchain/pins.ts'
import { CATALOG } from '../../fixtures/toolchain/script.ts'
import { Faults } from '../../rehearsal/faults.ts'
import { serve } from '../../rehearsal/http.ts'
import { lacksProgram } from '../support/programs.ts'
import { benchFile, project, REPO, scratch } from '../support/project.ts'

const where = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim()
const BASICS = 'sh env cat cut chmod mkdir mktemp rm sha256sum tar'.split(' ')

/** A shell whose path holds only the named host programs and the test's scripts, so no real installer can be reached. */
function guest({ programs = [], scripts = {}, lacking = [] } = {}) {
  const dir = scratch()
  const bin = join(dir, 'bin')
  mkdirSync(bin)
  const link = (name) => symlinkSync(where(name), join(bin, name))
  for (const name of [...BASICS, ...programs]) link(name)
  for (const [name, body] of Object.entries(scripts)) script(join(bin, name), body)
  const exec = async (command, options) => {
    const env = { PATH: bin, TMPDIR: dir, ...options?.env }
    const { status, stdout, stderr } = spawnSync(join(bin, 'sh'), ['-c', command], { cwd: dir, env, encoding: 'utf8' })
    return { exitCode: status, stdout, stderr, durationMs: 0 }
  }
  const ensured = []
  const ensure = async (tools) => {
    ensured.push(...tools)
    for (const name of tools.filter((tool) => ['curl', 'bzip2'].includes(tool) && !existsSync(join(bin, tool))))
      link(name)
  }
  const log = () => (existsSync(join(dir, 'log')) ? readFileSync(join(dir, 'log'), 'utf8').trim().split('\n') : [])
  const writeFile = async (path, data) => {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, data)
  }
  return {
    dir,
    writeFile,
    exec,
    run: exec,
    detached: exec,
    ensure,
    ensured,
    mirror: async () => undefined,
    log,
    can: (name) => !lacking.includes(name),
  }
}

function script(path, body) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 })
}

/** Installs the file `NAME-VERSION` as a program NAME that prints VERSION. */
const MICROMAMBA = `while [ $# -gt 0 ]; do case $1 in -p) prefix=$2;; -f) list=$2;; esac; shift; done
while read -r url; do file=\${url##*/}; done < "$list"
echo "$file" >> "$TMPDIR/log"
[ "\${file#*-}" != absent ] || { echo "no such file" >&2; exit 1; }
mkdir -p "$prefix/bin"
printf '#!/bin/sh\\necho %s\\n' "\${file#*-}" > "$prefix/bin/\${file%-*}"; chmod +x "$prefix/bin/\${file%-*}"`

const pin = (name, version, file = `${name}-${version}`) => ({
  name,
  version,
  tools: [name],
  check: name,
  files: [file],
  stamp: `stamp-${file}`,
})

function channel(packages = [pin('alpha', '1.0'), pin('beta', '2.0')]) {
  const dir = scratch()
  script(join(dir, 'bin/micromamba'), MICROMAMBA)
  execFileSync('tar', ['-cjf', 'installer.tar.bz2', 'bin'], { cwd: dir })
  const archive = readFileSync(join(dir, 'installer.tar.bz2'))
  const micromamba = { file: 'installer.tar.bz2', sha256: createHash('sha256').update(archive).digest('hex') }
  return { channel: `file://${dir}`, micromamba, packages, imageRoot: join(dir, "the image's root") }
}

const linux = ({ programs = ['curl', 'bzip2'], lacking, machine = 'x86_64', libc = 'echo glibc 2.36' } = {}) =>
  guest({ programs, lacking, scripts: { uname: `echo Linux ${machine}`, getconf: libc } })

async function rejection(promise) {
  const error = await promise.then(
    () => expect.unreachable(),
    (thrown) => thrown,
  )
  return `${error instanceof UnmetNeed ? 'skipped' : 'failed'}: ${error.message}`
}

test('the Dockerfile is current', async () => {
  await expect(dockerfile()).toMatchFileSnapshot(join(REPO, 'toolchain/Dockerfile'))
})

test.each(CATALOG.packages)('the lock holds what $name pins, with checksums', ({ specs, version, files }) => {
  for (const file of files) expect(file).toMatch(/^(linux-64|noarch)\/[\w.+-]+#[0-9a-f]{64}$/)
  for (const [name, pinned] of specs.map((spec) => spec.split('=')))
    expect(files.join('\n')).toContain(`/${name}-${pinned ? `${pinned}-` : ''}`)
  expect(specs[0].split('=')[1]).toBe(version)
})

test('the docs give every pin', () => {
  const docs = readFileSync(join(REPO, 'docs/toolchain.md'), 'utf8')
  for (const { version } of Object.values(PINS.packages)) expect(docs).toContain(` ${version} |`)
})

describe.skipIf(['curl', 'bzip2', 'python3'].some(lacksProgram))('the pinned toolchain', () => {
  test('installs only what is asked for, once, and leaves other tools to the image', async () => {
    const [sandbox, catalog] = [linux(), channel()]
    const toolchain = await usePinned(sandbox, ['alpha', 'stress-ng'], catalog)
    expect((await sandbox.exec('alpha', toolchain)).stdout).toBe('1.0\n')
    expect(sandbox.ensured).toEqual(['stress-ng'])
    expect(await usePinned(sandbox, ['alpha'], catalog)).toEqual(toolchain)
    expect(sandbox.log()).toEqual(['alpha-1.0'])
    expect(readdirSync(join(sandbox.dir, 'sandbox-bench-toolchain'))).toEqual(['alpha'])
  })

  test('goes through the runner where the sandbox cannot reach the channel', async () => {
    const sha256 = createHash('sha256').update('alpha').digest('hex')
    const alpha = { ...pin('alpha', '1.0', `alpha-1.0#${sha256}`), check: `alpha | cut -d '#' -f 1` }
    const local = channel([alpha])
    const served = { 'installer.tar.bz2': readFileSync(new URL(`${local.channel}/installer.tar.bz2`)) }
    // The installer would ask with curl, which this channel refuses.
    const handle = ({ params, headers }) =>
      served[params.file] && !headers['user-agent'].startsWith('curl') ? { body: served[params.file] } : { status: 403 }
    const { url, close } = await serve({ routes: [{ on: 'GET /:file', handle }], faults: new Faults() })
    onTestFinished(close)
    const sandbox = linux()
    const install = () => usePinned(sandbox, ['alpha'], { ...local, channel: url }, 'Set `plan`.')

    expect(await rejection(install())).toMatch(/^skipped: Set `plan`.*alpha-1.0: HTTP 403/)
    served['alpha-1.0'] = 'another'
    expect(await rejection(install())).toMatch(/^failed: .*pinned checksum/)
    served['alpha-1.0'] = 'alpha'
    expect((await sandbox.exec('alpha', await install())).stdout).toMatch(/^1\.0/)
    expect(readdirSync(join(sandbox.dir, 'sandbox-bench-toolchain'))).toEqual(['alpha'])
  })

  test("uses the image's copy offline under the same identifier, unless it is stale or broken", async () => {
    const [builder, catalog] = [linux(), channel()]
    const { workload } = await usePinned(builder, ['alpha'], catalog)
    expect(workload.toolchain).toMatch(/^pinned-[0-9a-f]{12}$/)
    renameSync(join(builder.dir, 'sandbox-bench-toolchain'), catalog.imageRoot)
    const offline = linux({ lacking: ['internet'] })
    expect((await usePinned(offline, ['alpha'], catalog)).workload).toEqual(workload)

    const [online, newer] = [linux(), { ...catalog, packages: [pin('alpha', '1.1')] }]
    const toolchain = await usePinned(online, ['alpha'], newer)
    expect((await online.exec('alpha', toolchain)).stdout).toBe('1.1\n')
    expect(toolchain.workload).not.toEqual(workload)

    script(join(catalog.imageRoot, 'alpha/bin/alpha'), 'exit 132')
    expect(await rejection(usePinned(offline, ['alpha'], catalog))).toMatch(/^failed.*reports no version/s)
  })

  test('needs no network for tools that it does not pin', async () => {
    const { workload } = await usePinned(linux({ lacking: ['internet'] }), ['iperf3'], channel())
    expect(workload).toEqual({ toolchain: 'image' })
  })

  test('asks the image for curl and bzip2 only when nothing else can fetch the installer', async () => {
    const [bare, python] = [linux({ programs: [] }), linux({ programs: [] })]
    const interpreter = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' })
    symlinkSync(interpreter.trim(), join(python.dir, 'bin/python3'))
    for (const sandbox of [bare, python]) await usePinned(sandbox, ['beta'], channel())
    expect([bare.ensured, python.ensured]).toEqual([['curl', 'bzip2'], []])
  })

  test.each([
    [{ lacking: ['downloads'] }, '"downloads"'],
    [{ machine: 'aarch64' }, 'Linux aarch64'],
    [{ libc: 'echo glibc 2.17' }, 'with glibc 2.17'],
    [{ libc: 'exit 1' }, 'with no glibc'],
  ])('skips on %j', async (options, reason) => {
    const message = await rejection(usePinned(linux(options), ['alpha'], channel()))
    expect(message).toMatch(/^skipped.*alpha 1\.0.*SANDBOX_BENCH_TOOLCHAIN=image/)
    expect(message).toContain(reason)
  })

  test.each([
    [{ sha256: '0'.repeat(64) }, /^failed.*does not have the pinned checksum/s],
    [{ file: 'moved.tar.bz2' }, /^failed.*could not download/s],
  ])('fails without running an installer that has %j', async (change, message) => {
    const [sandbox, catalog] = [linux(), channel()]
    Object.assign(catalog.micromamba, change)
    expect(await rejection(usePinned(sandbox, ['alpha'], catalog))).toMatch(message)
    expect(sandbox.log()).toEqual([])
  })

  test.each([
    ['alpha-absent', /^failed.*no such file/s],
    ['alpha-0.9', /^failed.*reports 0\.9, but the pin is 1\.0/s],
  ])('fails, and leaves no stamp, on the package %s', async (file, message) => {
    const sandbox = linux()
    expect(await rejection(usePinned(sandbox, ['alpha'], channel([pin('alpha', '1.0', file)])))).toMatch(message)
    expect(existsSync(join(sandbox.dir, 'sandbox-bench-toolchain/alpha/stamp'))).toBe(false)
  })
})

test('SANDBOX_BENCH_TOOLCHAIN=pinned skips on local with no network', async () => {
  const body = `const { useToolchain } = await import(${JSON.stringify(join(REPO, 'fixtures/toolchain/index.ts'))})
await fleet((sandbox) => useToolchain(sandbox, ['node']))`
  const files = { 'bench/a.bench.ts': benchFile(body, { fixtures: 'fleet', needs: '{ replicates: 1 }' }) }
  const { provider } = await project({ providers: 'local()', files, source: true }).bench([], {
    SANDBOX_BENCH_TOOLCHAIN: 'pinned',
  })
  expect(provider().gaps).toMatchObject([
    { outcome: 'skipped', reason: expect.stringContaining('SANDBOX_BENCH_TOOLCHAIN=image') },
  ])
})

describe("installing from the image's package manager", () => {
  const provider = { name: 'acme', capabilities: ['internet', 'downloads'], traits: {} }
  const LOG = 'echo "$*" >> "$TMPDIR/log"'
  const INSTALLS = `${LOG}; case " $* " in *' update '*) ;; *) echo true > "$TMPDIR/bin/cc"; chmod +x "$TMPDIR/bin/cc";; esac`
  const SUDO = 'echo sudo >> "$TMPDIR/log"; shift; exec "$@"'
  const machine = (scripts) => guest({ scripts: { id: 'echo 0', ...scripts } })
  const ensure = (sandbox, online = true) => ensureTools(sandbox, ['tar', 'cc'], provider, online)

  test.each([
    ['apt-get', /update\n.* install .*ca-certificates build-essential$/],
    ['apk', /^add --no-cache build-base$/],
    ['dnf', /^install -y gcc$/],
  ])('%s installs the missing package only, once', async (manager, calls) => {
    const sandbox = machine({ [manager]: INSTALLS })
    await ensure(sandbox)
    const first = sandbox.log()
    expect(first.join('\n')).toMatch(calls)
    await ensure(sandbox)
    expect(sandbox.log()).toEqual(first)
  })

  test('an ordinary user installs through sudo', async () => {
    const sandbox = machine({ id: 'echo 1000', sudo: SUDO, true: '', 'apt-get': INSTALLS })
    await ensure(sandbox)
    expect(sandbox.log().slice(-2)).toEqual(['sudo', expect.stringContaining('build-essential')])
  })

  test.each([
    ['fails', 'echo "E: Unable to locate package" >&2; exit 100', /^failed: acme.* cc.*100.*Unable to locate/s],
    ['installs nothing', 'exit 0', /^failed: acme: could not install cc/],
  ])('an apt-get that %s fails the test', async (_what, body, message) => {
    expect(await rejection(ensure(machine({ 'apt-get': body })))).toMatch(message)
  })

  test.each([
    ['root', { id: 'echo 1000', sudo: 'exit 1', 'apt-get': INSTALLS }, true, /needs root/],
    ['package manager', {}, true, /apt-get, apk or dnf/],
    ['network', { 'apt-get': INSTALLS }, false, /no network/],
  ])("with no %s it skips with the package's name", async (_what, scripts, online, reason) => {
    const sandbox = machine(scripts)
    const message = await rejection(ensure(sandbox, online))
    expect(message).toMatch(/^skipped.*Debian: build-essential/)
    expect(message).toMatch(reason)
    expect(sandbox.log()).toEqual([])
  })
})
