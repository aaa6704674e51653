import { suite } from '../../suites/pts/declare.ts'
import { direct } from '../../suites/pts/direct/git.ts'
import { phoronix } from '../../suites/pts/phoronix/index.ts'

// The pts engine uses GTK's repository. The direct one generates its own, as pts.git-generated.
suite('searches and merges a git history', {
  id: 'git',
  cases: ['all'],
  direct,
  pts: phoronix('git'),
})
