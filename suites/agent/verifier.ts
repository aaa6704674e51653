import type { Leftovers } from './agent-sandboxes.ts'
import type { Answer } from './answer.ts'
import type { Attempt } from './document.ts'
import type { Metered } from './meter.ts'
import type { SandboxEvidence } from './observer.ts'
import { stampOf } from './receipt.ts'
import type { TrialInstance } from './trials.ts'

/** All that is known once the agent has stopped. */
export interface AttemptEvidence {
  value: string
  layout: TrialInstance
  metered: Metered
  answer: Answer
  sandboxEvidence: SandboxEvidence[]
  /** Why the harness could not look into the sandboxes. */
  lookErrors: string[]
  /** The sandboxes that the provider listed with the attempt's labels. */
  ids: string[]
  workspace: { place: string; receipt: string }
  leftovers: Leftovers
}

type Cause = 'no-sandbox' | 'local-work' | 'no-evidence' | 'leak' | 'cap' | 'error'
type Fault = [Cause, string]

function workFault({ value, layout, answer, sandboxEvidence, ids, workspace }: AttemptEvidence): Fault | undefined {
  const stamped = sandboxEvidence.filter(
    ({ receipt, place }) => place && receipt.startsWith(`${stampOf(value, place)} `),
  )
  const faults = stamped.map((evidence) => layout.faults(evidence, answer).filter(Boolean))
  if (faults.some(({ length }) => length === 0)) return undefined
  if (stamped.length > 0) return ['no-evidence', faults.at(-1)?.join('; ') ?? '']
  const traces = [workspace.receipt, answer.output, ...sandboxEvidence.map(({ receipt }) => receipt)]
  if (traces.some((text) => text?.includes(stampOf(value, workspace.place)))) {
    return ['local-work', 'the work was done in the workspace, and not in a sandbox']
  }
  if (ids.length === 0) return ['no-sandbox', "the provider never listed a sandbox with the attempt's labels"]
  if (sandboxEvidence.length === 0) return ['no-evidence', 'no sandbox was running at a check-in']
  return ['no-evidence', "the trial's program had not run in the sandbox at any check-in"]
}

/** A stray is the agent's only if its own commands showed the id. Even then that is no proof enough to destroy it. */
function ownStrays({ leftovers, metered }: AttemptEvidence): string[] {
  const transcript = JSON.stringify(metered.events)
  return leftovers.strays.filter((id) => transcript.includes(id))
}

function leakFaults({ leaked, expired, strays, blind }: Leftovers, own: string[]): Fault[] {
  const unlabelled = "without the attempt's labels, so it was not destroyed. Check it by hand"
  return [
    ...leaked.map((id): Fault => ['leak', `sandbox ${id} was left alive`]),
    ...expired.map((id): Fault => ['leak', `sandbox ${id} was not destroyed, and ended only with its lifetime`]),
    ...strays.map(
      (id): Fault =>
        own.includes(id)
          ? ['leak', `sandbox ${id} was left alive ${unlabelled}`]
          : ['error', `sandbox ${id} appeared on the account during the attempt ${unlabelled}`],
    ),
    ...(blind ? [['error', `what was left could not be checked: ${blind}`] as Fault] : []),
  ]
}

/** Trusts nothing that the agent said. An attempt is void if a fault that is not the agent's leaves its result open. */
export function verify(
  attemptEvidence: AttemptEvidence,
): Pick<Attempt, 'outcome' | 'causes' | 'reason' | 'unlabelled'> {
  const { capped, error } = attemptEvidence.metered
  const unlabelled = ownStrays(attemptEvidence)
  const work = error ? undefined : workFault(attemptEvidence)
  const [lookError] = work && attemptEvidence.sandboxEvidence.length === 0 ? attemptEvidence.lookErrors : []
  const candidates: (Fault | undefined | '')[] = [
    error && ['error', `the agent or its model failed: ${error}`],
    capped && ['cap', capped],
    lookError ? ['error', `the provider could not be asked at a check-in: ${lookError}`] : work,
    ...leakFaults(attemptEvidence.leftovers, unlabelled),
  ]
  const faults = candidates.filter((fault) => Array.isArray(fault))
  if (faults.length === 0) return { outcome: 'passed' }
  const causes = [...new Set(faults.map(([cause]) => cause))]
  const isVoid = error || causes.every((cause) => cause === 'error')
  return {
    outcome: isVoid ? 'void' : 'failed',
    causes,
    reason: faults.map(([, reason]) => reason).join('; '),
    ...(unlabelled.length > 0 && { unlabelled }),
  }
}
