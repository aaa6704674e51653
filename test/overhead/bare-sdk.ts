import { equal } from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { SDKS } from './sdks.ts'

// A vendor's SDK with no harness around it. Prints when each span began, and how long it took.
const { vendor, mode, count, path, bytes } = JSON.parse(process.argv[2])
const { create, close } = await SDKS[vendor](process.env)
const spans = []

async function time(work) {
  const [at, startedAt] = [Date.now(), performance.now()]
  const value = await work()
  spans.push({ at, ms: performance.now() - startedAt })
  return value
}

async function start() {
  const sandbox = await create()
  equal(await sandbox.exec('echo $((1 + 2))'), '3\n')
  return sandbox
}

if (mode === 'start') {
  while (spans.length < count) await (await time(start)).destroy()
} else {
  const [sandbox, data] = [await start(), randomBytes(bytes)]
  while (spans.length < count) {
    const read = await time(() => sandbox.write(path, data).then(() => sandbox.read(path)))
    equal(data.compare(read), 0)
  }
  await sandbox.destroy()
}
await close?.()
process.stdout.write(JSON.stringify(spans), () => process.exit())
