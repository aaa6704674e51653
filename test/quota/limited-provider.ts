import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineProvider, httpError } from 'vitest-sandbox-bench/providers'
import fake from '../support/fake-provider.ts'

/** The fake provider behind an account's real limits, of which the harness knows only what the test tells it. */
export default defineProvider({
  traits: (options) => options.traits ?? {},
  connect(options) {
    const {
      live = Number.POSITIVE_INFINITY,
      perSecond = Number.POSITIVE_INFINITY,
      snapshotStatus,
      largest,
      fullMs = 0,
    } = options.real
    const connection = fake.connect(options)
    const file = join(options.dir, 'creates')
    const note = (entry) => appendFileSync(file, `${JSON.stringify({ at: Date.now(), ...entry })}\n`)
    return {
      ...connection,
      async create(request) {
        const held = readdirSync(join(options.dir, 'live')).length
        const earlier = existsSync(file)
          ? readFileSync(file, 'utf8')
              .trim()
              .split('\n')
              .map((line) => JSON.parse(line))
          : []
        const lately = earlier.filter(({ at, refused }) => !refused && Date.now() - at < 1000)
        const refusal =
          (request.size?.vcpus > largest && httpError(400, 'CPU limit exceeded', { lasting: true })) ||
          (lately.length >= perSecond && httpError(429, 'Rate limit exceeded', { retryAfterMs: 1000 })) ||
          ((held >= live || Date.now() - (earlier[0]?.at ?? Date.now()) < fullMs) &&
            httpError(429, 'maximum number of concurrent sandboxes'))
        note({ refused: refusal?.kind, size: request.size })
        if (refusal) throw refusal
        return connection.create(request)
      },
      ...(snapshotStatus && {
        snapshot: async () => Promise.reject(httpError(snapshotStatus, 'No storage is left for snapshots')),
        deleteSnapshot: async () => {},
      }),
    }
  },
})
