import { json } from 'node:stream/consumers'
import type { RunDocument } from '../analysis/run-document.ts'
import { writeLatest } from './write-reports.ts'

writeLatest((await json(process.stdin)) as RunDocument, process.argv[2] as string)
