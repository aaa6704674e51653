import { pipArguments, provenance, sourceOf } from '../../fixtures/downloads/mirrors.ts'
import { buildWheel, evaluate, pipInstall, SUMMING_MODULE, uploadColumn } from '../../fixtures/sample-work/python.ts'
import { expect, test } from '../../index.ts'
import { trial } from '../../suites/trials/needs.ts'

const index = sourceOf('pip')
const tools = ['python3', 'pip']

test(
  'install: installs polars and sums a random column',
  trial({ tools, capabilities: index.capabilities, metrics: ['trials.install.polars'] }),
  ({ fleet, record }) =>
    fleet(async (sandbox) => {
      const sum = await uploadColumn(sandbox)
      const from = await pipArguments(sandbox)
      const installAndRun = async () => {
        await pipInstall(sandbox, [...from, 'polars'])
        return evaluate(sandbox, 'polars', 'polars.read_csv("column.csv")["value"].sum()')
      }
      const { stdout } = await record.time('trials.install.polars', installAndRun, provenance(index))
      expect(stdout.trim()).toBe(sum)
    }),
)

test(
  'install: installs a package built on the spot, offline',
  trial({ tools, metrics: ['trials.install.offline'] }),
  ({ fleet, record, nonce }) =>
    fleet(async (sandbox) => {
      const sum = await uploadColumn(sandbox)
      const wheel = await buildWheel(sandbox, nonce, SUMMING_MODULE)
      const { stdout } = await record.time('trials.install.offline', async () => {
        await pipInstall(sandbox, ['--no-index', wheel])
        return evaluate(sandbox, nonce, `${nonce}.total("column.csv")`)
      })
      expect(stdout.trim()).toBe(sum)
    }),
)
