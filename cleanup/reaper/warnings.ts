import { messageOf } from '../../support/errors.ts'
import { printError } from '../../support/terminal.ts'
import { unfinishedCleanUps } from './failures.ts'

const said = new Set<string>()

function warnings(): string[] {
  try {
    return unfinishedCleanUps()
  } catch (error) {
    return [`The ledgers of earlier runs cannot be read: ${messageOf(error)}`]
  }
}

/** A reaper has no terminal, so every later command speaks for one that failed, until a sweep has done its work. */
export function warnOfFailedReapers(): void {
  for (const warning of warnings().filter((each) => !said.has(each))) {
    said.add(warning)
    printError(warning)
  }
}
