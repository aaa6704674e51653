import { pipeline } from '../../index.ts'

const build = 'pnpm build'

// Only the core package's tests run, since those of several others need databases in Docker.
pipeline({
  name: 'better-auth',
  url: 'https://github.com/better-auth/better-auth.git',
  commit: '6f3ba45639579da152b69e8e5342e02f28288670',
  freeDiskGiB: 10,
  install: 'pnpm install --frozen-lockfile',
  tasks: {
    build,
    'lint-biome': 'pnpm lint',
    'lint-deps-knip': 'pnpm lint:dependencies',
    'lint-format': 'pnpm format:check',
    'lint-spell': 'pnpm lint:spell',
    'lint-types': { prep: build, command: 'pnpm lint:types --only' },
    'lint-packages': { prep: build, command: 'pnpm lint:packages --only' },
    typecheck: 'pnpm typecheck',
    'test-core': { prep: build, command: 'pnpm --filter @better-auth/core test' },
  },
})
