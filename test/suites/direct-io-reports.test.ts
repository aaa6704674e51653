import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readFio } from '../../suites/pts/direct/fio-report.ts'
import { readHardlink } from '../../suites/pts/direct/hardlink-report.ts'
import { readIperf } from '../../suites/pts/direct/iperf-report.ts'
import { readPgbench } from '../../suites/pts/direct/pgbench-report.ts'
import { parseWanServer } from '../../suites/pts/wan-servers.ts'

const sample = (name) => readFileSync(new URL(`../data/tools/${name}`, import.meta.url), 'utf8')
const iperf = (stdout, rest = {}) => readIperf({ exitCode: 0, stdout, stderr: '', ...rest })

test('reads the JSON of fio, after any notice', () => {
  const json = sample('fio-seqwrite.json')
  const expected = { bytesPerSecond: 947037914, iops: expect.closeTo(903.17) }
  expect(readFio(json, 'write')).toEqual(expected)
  expect(readFio(`note: queue depth will be capped at 1\n${json}`, 'write')).toEqual(expected)
  expect(() => readFio(json, 'read')).toThrow('did not read any data')
  expect(() => readFio(json.replace('"error" : 0', '"error" : 28'), 'write')).toThrow('errno 28')
  expect(() => readFio(json.slice(0, 2000), 'write')).toThrow('no report')
})

test('the text of fio is rounded, so the engine refuses it', () => {
  const text = sample('fio-randread.txt')
  const [, thousands, mebibytes] = /read: IOPS=([\d.]+)k, BW=(\d+)MiB\/s/.exec(text)
  expect([thousands * 1000, Number(mebibytes)]).toEqual([61900, 242])
  expect(() => readFio(text, 'read')).toThrow('no report')
})

test('reads the real-time rate of stress-ng', () => {
  const text = sample('stress-ng-link.txt')
  expect(readHardlink(text)).toBe(2.3)
  expect(() => readHardlink(text.replace(/link +5/, 'link 0'))).toThrow('no link operation')
  expect(() => readHardlink('stress-ng: info:  [1] successful run completed in 0.00s')).toThrow('no link operation')
})

test.each([
  ['iperf3-tcp1.txt', { sent: 22722, received: 22645 }],
  ['iperf3-tcp10.txt', { sent: 16312, received: 16299 }],
  ['iperf3-udp.txt', { sent: 9645, received: 4859, lossPercent: expect.closeTo(49.62) }],
  ['iperf3-tcp8-reverse.json', { sent: expect.closeTo(13659.71), received: expect.closeTo(13648.37) }],
  [
    'iperf3-udp.json',
    { sent: expect.closeTo(9997.02), received: expect.closeTo(8445.06), lossPercent: expect.closeTo(15.52) },
  ],
])('reads %s', (name, expected) => expect(iperf(sample(name))).toEqual(expected))

test('an iperf3 run fails on its error key, its exit code or an empty report', () => {
  expect(() => iperf(sample('iperf3-refused.json'))).toThrow('Connection refused')
  expect(() => iperf(sample('iperf3-refused.json').repeat(2))).toThrow('Connection refused')
  expect(() => iperf(sample('iperf3-udp.json'), { exitCode: 1 })).toThrow('exited with code 1')
  expect(() => iperf('{', { exitCode: null, timedOut: true })).toThrow('timed out')
  expect(() => iperf('iperf Done.')).toThrow('no data received')
})

test('reads pgbench, unless transactions failed', () => {
  const text = sample('pgbench-read-write.txt')
  expect(readPgbench(sample('pgbench-read-only.txt'))).toEqual({ tps: 41610.418208, latencyMs: 1.202 })
  expect(readPgbench(text)).toEqual({ tps: 1671.481624, latencyMs: 29.914 })
  expect(() => readPgbench(text.replace('failed transactions: 0', 'failed transactions: 3'))).toThrow('failed')
  expect(() => readPgbench(`${text}pgbench: error: Run was aborted`)).toThrow('failed')
  expect(() => readPgbench(text.replace('processed: 3251', 'processed: 0'))).toThrow('no transactions')
})

test('reads a list of WAN servers', () => {
  expect(['localhost:5201', '[::1]:5201-5203'].map(parseWanServer)).toEqual([
    { host: 'localhost', firstPort: 5201, lastPort: 5201, backup: false },
    { host: '::1', firstPort: 5201, lastPort: 5203, backup: false },
  ])
  for (const bad of ['localhost', 'localhost:0', 'localhost:9-8', 'localhost:70000', '-R:5201'])
    expect(() => parseWanServer(bad)).toThrow('is not host:port')
})
