import { join } from 'node:path'
import { expect, test } from 'vitest'
import { integrationTax, runDocumentSchema } from '../../analysis/index.ts'
import { fromTrials } from '../../suites/agent/import/table.ts'
import { project } from '../support/project.ts'

const data = process.env.SANDBOX_BENCH_REFERENCE_DATA
const HEAD = 'provider,trial,passed,total_tokens,steps,wall_seconds'
const PLAIN = `${HEAD}\nacmé,1,true,1860,3,16.5\nacmé,6,false,12603,4,1.234\n`
const read = (text) => fromTrials(text, 'trials.csv')

test.skipIf(!data)("Glintbase's table gives its Tax, both ways", async () => {
  const p = project()
  const { stdout } = await p.cli(['import', join(data, 'glintbase/trials.csv'), '--out', 'run.json'])
  const run = runDocumentSchema.parse(JSON.parse(p.read('run.json')))
  const taxes = (passes, digits) =>
    integrationTax(run, { passes })[0].standings.map(({ provider, tax }) => `${provider} ${tax.toFixed(digits)}`)
  expect(taxes('published', 2)).toEqual(['modal 1.03', 'e2b 1.17', 'boat 1.21', 'vercel 1.37', 'daytona 1.43'])
  expect([taxes('corrected', 3)[2], taxes('corrected', 2)[4]]).toEqual(['modal 1.375', 'boat 1.61'])
  expect(stdout).toMatch(/self-reported.*modal +1\.375 [^\n]* 1\.03 /s)
})

test('a table becomes self-reported attempts at our trials', () => {
  expect(read(PLAIN).providers).toMatchObject([
    {
      id: 'acmé',
      source: 'imported',
      agent: {
        selfReported: true,
        attempts: [
          { trial: 'hello', outcome: 'passed', tokens: 1860, steps: 3, wallMs: 16_500 },
          { trial: 'real-job', outcome: 'failed', tokens: 12_603, steps: 4, wallMs: 1234 },
        ],
      },
    },
  ])
})

test.each([
  `\ufeffsep=;\r\n${HEAD.replaceAll(',', ';')}\r\nacmé;1;WAHR;1.860;3;16,5\r\nacmé;6;FALSCH;12.603;4;1,234\r\n`,
  `${HEAD.replaceAll(',', '\t')}\nacmé\tHello\tyes\t1\u202f860\t3.0\t16.500\nACMÉ\tReal Job\tno\t12,603\t4\t1.234`,
  `Trials, "first" go\n\n, Provider ,Trial,PASSED,Total Tokens,Steps,Wall (seconds),Notes\n,,,\n,"acmé" , 1,1,"1,860",3,16.5,"a\nb"\n,acmé,T6,0,"12,603",4,1.234\n,Total,,,14463,7,17.734`,
])("a spreadsheet's form reads the same: %#", (text) => {
  expect(read(text)).toEqual(read(PLAIN))
})

test.each([
  [`${HEAD}\n\na,1,maybe,1,1,1`, 'line 3: passed is "maybe"'],
  [`${HEAD}\na,1,true,-5,1,1`, 'line 2: total_tokens is "-5"'],
  [`${HEAD}\na,1,true,5,3.125,1.5`, 'line 2: steps is "3.125". That reads as 3.125'],
  [`${HEAD}\na,1,true,5,3,`, 'line 2: wall_seconds is empty'],
  [`${HEAD}\na,1,true,5,3,1e999`, 'too large'],
  [`${HEAD}\n,1,true,5,3,1`, 'line 2: provider is empty'],
  [`${HEAD}\na,1,true,1,860,3,16`, 'line 2: a cell past the last column is "16"'],
  [`${HEAD}\na,1,true,5,3,1\n"a,2,true,5,3,1\n`, 'line 3: a quote opens'],
  [`${HEAD}\na;1;true;5;3;1.234`.replaceAll(',', ';'), 'line 2: wall_seconds is "1.234". That could be 1.234 or 1234'],
  ['provider,trial,steps\na,1,1', 'line 1: the header lacks total_tokens, wall_seconds, passed'],
  [`${HEAD},Steps`, 'two columns give steps'],
  ['hello', 'no line is the header'],
])('bad input names its cause: %#', (text, message) => {
  expect(() => read(text)).toThrow(message)
})

test('empty tokens are unknown, each model is ranked apart, and so is another table', () => {
  const run = read(`${HEAD},model\na,1,true,,3,1,m\na,1,true,5,3,1,n\nb,1,true,5,3,1,n`)
  const boards = integrationTax({ providers: [...run.providers, ...read(`${HEAD},model\nc,1,y,5,3,1,n`).providers] })
  expect(boards.map(({ standings }) => standings.map(({ provider, rank }) => `${provider} ${rank}`))).toEqual([
    ['a (m) undefined'],
    ['a (n) 1', 'b 1'],
    ['c 1'],
  ])
})

test("`import` reads Excel's encodings, and exits 2 on a wrong value or a garbled name", async () => {
  const files = {
    'wide.txt': Buffer.from(`\ufeff${PLAIN}`, 'utf16le'),
    'ansi.csv': Buffer.from(PLAIN, 'latin1'),
    'notes.csv': Buffer.from(`${HEAD},notes\nacme,1,true,5,3,1,café`, 'latin1'),
    'bad.csv': PLAIN.replace('16.5', 'soon'),
  }
  const p = project({ files })
  const run = (name, ...flags) => p.cli(['import', name, '--out', `${name}.json`, ...flags])
  const [garbled, bad] = await Promise.all(['ansi.csv', 'bad.csv', 'wide.txt', 'notes.csv'].map((name) => run(name)))
  expect(garbled).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/line 2: provider .*--encoding windows-1252/),
  })
  expect(bad).toMatchObject({ code: 2, stderr: expect.stringContaining('bad.csv: line 2: wall_seconds is "soon"') })
  await run('ansi.csv', '--encoding', 'windows-1252')
  for (const name of ['wide.txt', 'ansi.csv'])
    expect(JSON.parse(p.read(`${name}.json`)).providers).toEqual(read(PLAIN).providers)
  expect(JSON.parse(p.read('notes.csv.json')).providers).toMatchObject([{ id: 'acme' }])
})
