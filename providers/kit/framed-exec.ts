import { randomBytes } from 'node:crypto'
import { startTimer, stopTimer } from '../../support/clock.ts'
import { LONGEST_TIMER_MS } from '../../support/deadline.ts'
import type { ExecOutput, ExecRequest } from '../contract.ts'
import { isRefusal, ProviderError } from '../errors.ts'
import { frame, killCommand, unframe } from './framing.ts'

/**
 * Sends one line through the vendor's plainest exec, and resolves to all that it printed on stdout, or to
 * `undefined` if the vendor's own timeout ended the call.
 */
export type Send = (line: string, limits: Limits) => Promise<string | undefined>

/** As `Send`, with the vendor's own exit code, which is `null` where it cannot be trusted. */
export type SendBare = (command: string, limits: Limits) => Promise<ExecOutput | undefined>

type Limits = Pick<ExecRequest, 'timeoutMs' | 'signal'>

export interface Framing {
  /** The vendor's exec has no timeout, so the guest's `timeout` is the backstop. */
  guestBackstop?: boolean
  /** Sends a `plain` request as it is. Without it, the frame is inside the provider's start times. */
  bare?: SendBare
}

/** Linux refuses an argument of 128 KiB. */
export const LONGEST_COMMAND = 120_000
/** A vendor's own timeout may discard the output, so it is only the backstop to ours. */
const BACKSTOP_MS = 750
const TERMINATOR_MS = 10_000
/** A cancelled command may still be on its way to the sandbox. */
const CANCEL_ATTEMPTS = 3
const TIMED_OUT: ExecOutput = { exitCode: null, stdout: '', stderr: '', timedOut: true }

/** For a vendor with one call for both. A shell that could not start prints no frame, and says why on stderr. */
export function framesOver(bare: SendBare): Send {
  return async (line, limits) => {
    const output = await bare(line, limits)
    return output && (output.stdout || output.stderr)
  }
}

/**
 * The contract's exec, for a vendor that merges the streams, loses the exit code or buffers all the output.
 * It is one call. A second is sent only to end the process, which a dropped request does not do.
 */
export async function execFramed(
  send: Send,
  command: string,
  { timeoutMs, signal, plain }: ExecRequest,
  { guestBackstop, bare }: Framing = {},
): Promise<ExecOutput> {
  signal.throwIfAborted()
  if (Buffer.byteLength(command) > LONGEST_COMMAND) {
    throw new ProviderError('other', `a command may be at most ${LONGEST_COMMAND} bytes. Send it as a file.`)
  }
  const limitMs = Math.min(timeoutMs, LONGEST_TIMER_MS)
  if (plain && bare) return (await bare(command, { timeoutMs: limitMs, signal })) ?? TIMED_OUT
  const tag = `exec-${randomBytes(12).toString('hex')}`
  const terminate = (attempts: number): Promise<boolean> =>
    send(killCommand(tag, { attempts }), { timeoutMs: TERMINATOR_MS, signal: AbortSignal.timeout(TERMINATOR_MS) }).then(
      (answer) => answer?.includes('ended') ?? false,
      () => false,
    )

  let terminated: Promise<boolean> | undefined
  const timer = startTimer(() => {
    terminated = terminate(1)
  }, limitMs)
  let reply: string | undefined
  try {
    const backstopMs = limitMs + BACKSTOP_MS
    reply = await send(frame(command, tag, guestBackstop ? backstopMs : undefined), { timeoutMs: backstopMs, signal })
  } catch (error) {
    // A command that the vendor refused never started.
    if (!isRefusal(error)) void terminate(CANCEL_ATTEMPTS)
    throw error
  } finally {
    stopTimer(timer)
  }
  if (reply === undefined) {
    // The vendor's timeout may not reach a process group that the frame made.
    void Promise.resolve(terminated).then((ended) => ended || terminate(CANCEL_ATTEMPTS))
    if (terminated) return TIMED_OUT
    throw new ProviderError('other', 'the provider gave up on the call before its timeout', {
      advice: 'Run long work with sandbox.detached().',
    })
  }
  const output = unframe(reply)
  // Only a command that had finished cleanly, and that the kill command did not find, beat its timeout.
  const timedOut = terminated && ((await terminated) || output.exitCode === null || output.exitCode > 128)
  return timedOut ? { ...output, exitCode: null, timedOut: true } : output
}
