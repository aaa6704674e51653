import { hash } from 'node:crypto'
import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { runDocumentSchema } from '../../analysis/index.ts'
import { safeRun } from '../../analysis/safe-run.ts'
import { keepSecret, redact } from '../../support/redaction.ts'
import { head, safeText, tail } from '../../support/text.ts'
import { project } from '../support/project.ts'
import { seedOf } from '../support/seed.ts'

const seed = seedOf('planted keys')
const keyFor = (name) => hash('sha256', `${seed} ${name}`, 'base64url').replace(/[-_]/g, 'k').slice(0, 40)

/** The runs of `length` characters of the key that the text shows, in either case. */
function shown(text, key, length = 16) {
  const [folded, windows] = [
    text.toLowerCase(),
    Array.from({ length: key.length - length + 1 }, (_, at) => key.slice(at, at + length)),
  ]
  return windows
    .filter((window) => folded.includes(window.toLowerCase()))
    .map((window) => {
      const at = folded.indexOf(window.toLowerCase())
      return text.slice(Math.max(at - 100, 0), at + 60)
    })
    .slice(0, 1)
}

test('our own cuts show none of a key, and a cut by another program shows under 12 characters', async () => {
  const key = keyFor('cuts')
  keepSecret(key)
  const around = fc.string({ unit: fc.constantFrom(...' \n.:/é😀-\x1b['), maxLength: 60 })
  const property = fc.property(
    around,
    around,
    fc.nat(120),
    fc.nat(120),
    fc.nat(40),
    (before, after, from, to, split) => {
      const text = `${before} ${key}${after}`
      expect(shown(head(text, to + 1) + tail(text, from + 1), key, 4)).toEqual([])
      expect(shown(redact(text.slice(from, from + to)), key, 12)).toEqual([])
      expect(shown(safeText(`${before}${key.slice(0, split)}\x1b[1m${key.slice(split)}`), key, 12)).toEqual([])
      expect(safeText(safeText(text))).toBe(safeText(text))
    },
  )
  await fc.assert(property, { seed, numRuns: 500 })
})

test('a secret that is a word leaves a verdict as it is, in an optional field too, and is marked in a reason', () => {
  keepSecret('incomparable')
  const cell = { verdict: 'incomparable', reason: 'it is incomparable' }
  expect(safeRun({ gate: { cells: [cell] } }).gate.cells).toEqual([{ ...cell, reason: 'it is [redacted]' }])
})

test('every string of a run document is redacted, and the document stays valid', () => {
  const key = keyFor('document').toLowerCase()
  for (const secret of [key, 'complete', 'sandboxes']) keepSecret(secret)
  const stored = readFileSync(join(import.meta.dirname, '../data/runs/version-1.json'), 'utf8')
  const fixed = ['status', 'source', 'better', 'outcome', 'verdict']
  const planted = JSON.parse(stored, (name, value) => {
    if (['workload', 'notes', 'versions'].includes(name)) return { ...value, [key]: key }
    return typeof value === 'string' && !fixed.includes(name) ? `${value}${key}` : value
  })
  const safe = runDocumentSchema.parse(safeRun(planted))
  expect(shown(JSON.stringify(planted), key)).not.toEqual([])
  expect(shown(JSON.stringify(safe), key, 8)).toEqual([])
  expect(safe.providers[0].metrics[0].sandboxes[0].samples).toEqual(
    planted.providers[0].metrics[0].sandboxes[0].samples,
  )
})

/** Each takes `text`, which holds the key. The provider answers any command that starts with `say` with that text. */
const ROUTES = {
  notes: `record('my.' + id, 5, { ...MS, notes: { seen: text, [text]: [{ text }] } })`,
  workload: `record('my.' + id, 5, { ...MS, workload: { seen: text } })`,
  unit: `record('my.' + id, 5, { ...MS, unit: text.slice(0, 150), sandbox: { id: text } })`,
  id: `record('my.' + id + key.toLowerCase(), 5, MS)`,
  failure: `record('my.' + id, 5, MS); record.failure(text)`,
  run: `await sandbox.run('say')`,
  summary: `expect(await sandbox.exec('say')).toHavePassedTests()`,
  proof: `await sandbox.prove({}, { command: 'say', answer: '1' })`,
  toBe: `expect((await sandbox.exec('say')).stdout).toBe('')`,
  diff: `expect({ a: text }).toEqual({ a: text.replace(key, key.slice(0, 20)) })`,
  error: `throw Object.assign(new Error(text, { cause: new Error(text) }), { [key]: text, name: text })`,
  thrown: `throw text`,
  refusal: `await sandbox.exec('refuse')`,
  log: `console.log(text); console.error({ text })`,
  stream: `for (const part of text.match(/.{1,7}/gs)) process.stdout.write(part); process.stderr.write(text + '\\n')`,
  skip: `skip(text)`,
  annotation: `await annotate(text)`,
  bench: `await bench(text, async () => ({ overriddenDuration: 1 })).run({ iterations: 1, time: 0, warmup: false })`,
  signed: `const { url, headers } = await sandbox.url(80); console.log(url, headers); record('my.' + id, 1, { ...MS, notes: { url, headers } })`,
}

/** Where the product, Vitest and the adapters cut text. */
const CUTS = [40, 100, 200, 400, 500, 2000, 16_000]

test('a key planted in all that a user, a provider or a sandbox supplies reaches no output', async () => {
  const [key, optionKey, signature] = ['variable', 'option', 'signature'].map(keyFor)
  const offsets = fc.sample(fc.integer({ min: 1, max: 39 }), { seed, numRuns: CUTS.length })
  const texts = `const key = process.env.ACME_PASSCODE
    export const texts = [key, key.repeat(500), '\\x1b]0;title\\x07\\x1b[2J\\u009b' + key.slice(0, 9) + '\\x1b[1m' + key.slice(9),
      ...${JSON.stringify(CUTS.map((cut, index) => cut - offsets[index]))}.map((room) => '.'.repeat(room) + key + '.'.repeat(room))]`
  const provider = `import { texts } from './texts.ts'
    const key = process.env.ACME_PASSCODE
    const live = new Set()
    export default { env: ['ACME_PASSCODE'], traits: { isolation: key }, price: { perHour: 1, estimate: false, source: key },
      connect: (options) => ({
        create: async ({ name }) => (live.add(name), { id: name, notApplied: { [key]: key } }),
        destroy: async (id) => void live.delete(id),
        state: async (id) => (live.has(id) ? 'live' : 'gone'),
        list: async () => [],
        url: async () => ({ url: 'https://80-' + process.env.SIGN + '.invalid/', headers: { pass: process.env.SIGN } }),
        async exec(id, command) {
          const text = texts[process.env.TEXT]
          if (command === 'refuse') throw new Error(text.slice(0, 500) + JSON.stringify(options) + btoa('me:' + key))
          return { exitCode: 1, stdout: command === 'say' ? text : 'kernel:' + text, stderr: text }
        },
      }) }`
  const routes = Object.entries(ROUTES).map(
    ([name, body]) => `test('${name} ' + index, async ({ sandbox, record, skip, annotate, bench }) => {
      const id = '${name.toLowerCase()}' + index; process.env.TEXT = index; ${body} })`,
  )
  const bench = `import { describe, expect, MILLISECONDS as MS, test } from 'vitest-sandbox-bench'
    import { texts } from '../texts.ts'
    const key = process.env.ACME_PASSCODE
    for (const [index, text] of texts.entries()) { ${routes.join('\n')} }
    describe(texts[2], () => test(key, () => { throw new Error('in a code frame: ${key}') }))`
  const options = `{ auth: key, pat: key, deep: { [key]: [key] }, endpoint: 'https://me:p@' + key + '@host/', other: 'https://' + key + '@host/', plain: process.env.OWN }`
  const p = project({
    providers: `((key) => custom({ name: 'a', module: './acme.ts', image: key, options: ${options} }))(process.env.ACME_PASSCODE)`,
    files: {
      'texts.ts': texts,
      'acme.ts': provider,
      'bench/a.bench.ts': bench,
      'bench/b.bench.ts': 'throw new Error(process.env.ACME_PASSCODE)',
    },
  })
  const env = { ACME_PASSCODE: key, OWN: optionKey, SIGN: signature, SANDBOX_BENCH_VANTAGE: key }
  const reporters = ['verbose', 'json', 'junit', 'blob'].flatMap((name) => [
    `--reporter=${name}`,
    `--outputFile.${name}=out/${name}`,
  ])
  const { output, provider: run } = await p.bench(reporters, env)
  expect(run().tests.length, output).toBe(Object.keys(ROUTES).length * (CUTS.length + 3) + 2)

  const outputs = { terminal: output }
  for (const format of ['csv', 'bencher'])
    outputs[format] = (await p.cli(['report', 'results/latest', '--format', format])).output
  for (const file of globSync('{results,out,state}/**', { cwd: p.root }))
    if (statSync(join(p.root, file)).isFile()) outputs[file] = p.read(file)
  expect(Object.keys(outputs)).toEqual(
    expect.arrayContaining(['out/json', 'out/junit', 'out/blob', 'results/latest/report.html']),
  )
  for (const [name, text] of Object.entries(outputs)) {
    for (const secret of [key, optionKey, signature, btoa(`me:${key}`)])
      expect.soft(shown(text, secret), name).toEqual([])
    expect.soft(text.match(/.{0,40}[^\P{Cc}\t\r\n].{0,40}/u)?.[0], `a control code in ${name}`).toBeUndefined()
  }
  expect(run().variant.endpoint).toMatch(/^sha256:\w{12}$/)
})
