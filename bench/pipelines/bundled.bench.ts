import { bundledPipeline, MODULES } from '../../suites/pipelines/bundled.ts'

const build = 'node scripts/build.js'

bundledPipeline({
  install: 'node scripts/install.js',
  tasks: {
    lint: 'node scripts/lint.js',
    build,
    test: { prep: build, command: 'node test/bundle.test.js', tests: { atLeast: MODULES } },
  },
})
