import { join } from 'node:path'
import { Ledger } from '../../cleanup/ledger.ts'
import { ownerLabels } from '../../providers/labels.ts'
import { scratch } from '../support/project.ts'
import { epochMs } from './virtual-clock.ts'

export const OWNERSHIP = { runId: 'run', owner: 'owner' }

export const newLedger = () => new Ledger(join(scratch(), 'ledger'), [])

export const entry = (name, rest = {}) => ({ name, kind: 'sandbox', at: epochMs(), ...rest })

export const listed = (id, labels = {}) => ({ id, labels: { ...ownerLabels(OWNERSHIP), ...labels } })

/** A call that gives these answers in turn, and then the last one for ever. An error is thrown. */
export function answers(...replies) {
  const call = async () => {
    const reply = replies[Math.min(call.count++, replies.length - 1)]
    if (reply instanceof Error) throw reply
    return reply
  }
  call.count = 0
  return call
}

/** A provider on which nothing exists, but for the changes. */
export const connection = (changes = {}) => ({
  list: answers([]),
  state: answers('gone'),
  exec: answers(new Error('no such sandbox')),
  ...changes,
})

/** An `exec` that really adds, as only a live sandbox can. */
export const runsCommands = async (_id, command) => ({ stdout: String(Number(/\d+/.exec(command)[0]) + 1) })
