import pLimit from 'p-limit'
import { epochMs, now, sleep } from '../support/clock.ts'
import { messageOf } from '../support/errors.ts'
import { pollDelay } from '../support/poll-delay.ts'
import { redact } from '../support/redaction.ts'
import { FALSE_GONE, findFalseGone } from './false-gone.ts'
import { type Entry, isLost, isUnanswered } from './ledger.ts'
import {
  type CleanupScope,
  canFindSnapshots,
  listSnapshots,
  NotAList,
  retryRead,
  search,
  searchDelay,
} from './search.ts'
import { checkedState, removable } from './teardown.ts'

export const CALLS_AT_ONCE = 16

/** Long enough for a list that lags to show what a failed call made. */
const LIST_LAG_MS = 5000

/** Until when the audit waits for a lost create. The reaper watches for longer. */
function awaitedUntil(entry: Entry, { teardownTimeoutMs }: CleanupScope): number {
  const patience = entry.failure === 'error' ? Math.min(LIST_LAG_MS, teardownTimeoutMs) : teardownTimeoutMs
  return (entry.failedAt ?? entry.at) + patience
}

/** How many answers of "gone" in a row it takes to outweigh a listing or an answer that said otherwise. */
const DISPUTED_ANSWERS = 3

async function judge(scope: CleanupScope, entry: Entry, listed: boolean): Promise<void> {
  const { connection, ledger, teardownTimeoutMs } = scope
  const { name, kind } = entry
  const { state } = removable(connection, kind, entry.id as string)
  if (!state) return entry.fate ? undefined : ledger.note({ name, fate: 'leaked', reason: 'no test deleted it' })
  const start = now()
  try {
    for (let needed = listed ? DISPUTED_ANSWERS : 1; needed > 0; needed--) {
      if ((await retryRead(teardownTimeoutMs, (signal) => checkedState(state, { signal }))) === 'gone') continue
      needed = DISPUTED_ANSWERS + 1
      const elapsed = now() - start
      // Only one that was destroyed can be merely slow to go.
      if (entry.fate !== 'confirmed' || elapsed >= teardownTimeoutMs) {
        const reason = entry.fate ? 'it was called gone, and is live again' : 'it is live, and no test destroyed it'
        return ledger.note({ name, fate: 'leaked', reason, goneAt: 0 })
      }
      await sleep(pollDelay(elapsed))
    }
    if (!entry.fate) ledger.note({ name, fate: 'confirmed', goneAt: epochMs() })
  } catch (error) {
    ledger.note({
      name,
      fate: 'unverified',
      reason: `its state could not be read: ${redact(messageOf(error))}`,
      goneAt: 0,
    })
  }
}

function judgeLost({ connection, ledger }: CleanupScope, searched: boolean): void {
  for (const entry of ledger.where((each) => isLost(each) && !each.fate)) {
    const { name, kind } = entry
    if (!searched || (kind === 'snapshot' && !canFindSnapshots(connection))) {
      ledger.note({ name, fate: 'unverified', reason: 'its reply was lost, and it could not be looked for' })
    } else if (isUnanswered(entry)) {
      const reason =
        'the call got no answer, and what it made may yet appear. `sandbox-bench sweep` finds it if it does'
      ledger.note({ name, fate: 'unverified', reason })
    }
  }
}

/** Takes back each "gone" that other evidence contradicts. `listed` is `undefined` if the listing was no list. */
async function doubtGone(scope: CleanupScope, listed: Set<string | undefined> | undefined): Promise<void> {
  const { connection, ledger, teardownTimeoutMs } = scope
  const doubt = (entries: Entry[], reason: string): void => {
    for (const { name } of entries) ledger.note({ name, fate: 'unverified', reason, goneAt: 0 })
  }
  const disputed = ledger.where(
    ({ kind, id, fate }) => kind === 'sandbox' && fate === 'confirmed' && (!listed || listed.has(id)),
  )
  if (!listed) return doubt(disputed, 'it was called gone by a provider whose listing is not a list')
  const ids = disputed.map(({ id }) => id as string)
  const start = now()
  // One that was destroyed a moment ago may still answer.
  while (await findFalseGone(connection, ids, teardownTimeoutMs)) {
    if (now() - start >= Math.min(LIST_LAG_MS, teardownTimeoutMs)) return doubt(disputed, FALSE_GONE)
    await sleep(searchDelay(teardownTimeoutMs))
  }
  const early = disputed.filter(({ goneEarly }) => goneEarly)
  doubt(early, 'it is still listed, and state() called it gone even before it was destroyed')
}

/** A deleted snapshot that stays in the provider's own listing is not gone, whatever its other calls say. */
async function doubtDeletedSnapshots({ connection, ledger, teardownTimeoutMs }: CleanupScope): Promise<void> {
  let left = ledger.where(({ kind, fate }) => kind === 'snapshot' && fate === 'confirmed')
  for (const start = now(); left.length > 0; await sleep(searchDelay(teardownTimeoutMs))) {
    const listed = new Set((await listSnapshots(connection, teardownTimeoutMs))?.map(({ id }) => id))
    left = left.filter(({ id }) => listed.has(id as string))
    if (left.length === 0 || now() - start >= teardownTimeoutMs) break
  }
  const fate = connection.snapshotState ? 'unverified' : 'leaked'
  for (const { name } of left) ledger.note({ name, fate, reason: 'it was deleted, and is still listed', goneAt: 0 })
}

/**
 * Lists what the runner owns, asks after each id since lists lag, and writes the verdicts in the ledger.
 * It destroys nothing. Returns the listing's error if that failed, and whether it held anything.
 */
export async function audit(scope: CleanupScope): Promise<{ failure?: string; listed: boolean }> {
  const { ledger, teardownTimeoutMs } = scope
  let failure: string | undefined
  let credible = true
  let listed = new Set<string | undefined>()
  try {
    // Twice, so that one empty answer is not all that stands between a leak and a clean bill.
    listed = new Set([...(await search(scope)), ...(await search(scope))].map(({ id }) => id))
    while (ledger.where((entry) => isLost(entry) && epochMs() < awaitedUntil(entry, scope)).length > 0) {
      await sleep(searchDelay(teardownTimeoutMs))
      for (const { id } of await search(scope)) listed.add(id)
    }
    await doubtDeletedSnapshots(scope)
  } catch (error) {
    failure = messageOf(error)
    credible = !(error instanceof NotAList)
  }

  judgeLost(scope, !failure)

  const open = ledger.where(({ id, fate }) => id && (fate === undefined || fate === 'confirmed'))
  // One state call that cannot be made fails the audit, and each further one may take as long, so from then on
  // only the suspects are asked after.
  let blind = false
  await pLimit(CALLS_AT_ONCE).map(open, async (entry) => {
    if (blind && entry.fate && !listed.has(entry.id)) return
    await judge(scope, entry, listed.has(entry.id))
    blind ||= entry.fate === 'unverified'
  })
  await doubtGone(scope, credible ? listed : undefined)
  return { failure, listed: listed.size > 0 }
}
