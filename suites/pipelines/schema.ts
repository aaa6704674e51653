import { z } from 'zod'

// A leading letter, because an object lists integer keys first, whatever order they were written in.
export const NAME = /^[a-z][a-z0-9_-]*$/
export const NAME_RULE = 'Expected lower-case letters, digits, - and _, starting with a letter'

export const CLONE = 'clone'
export const INSTALL = 'install'

export const text = z.string().trim().min(1)
export const count = z.int().positive()

const tests = z.strictObject({
  atLeast: count.optional(),
  including: z.array(text).optional(),
  report: text.optional(),
})

export const task = z.preprocess(
  (given) => (typeof given === 'string' ? { command: given } : given),
  z.strictObject({
    command: text,
    prep: text.optional(),
    tests: z.union([z.boolean(), tests]).optional(),
    knownFailure: text.optional(),
    timeoutMs: count.optional(),
  }),
)

export function checkTaskNames(tasks: object, context: z.RefinementCtx): void {
  for (const name of Object.keys(tasks)) {
    const taken = [CLONE, INSTALL].includes(name)
    const message = taken ? 'Every pipeline has this task. Set the install command with `install`' : NAME_RULE
    if (taken || !NAME.test(name)) context.addIssue({ code: 'custom', path: [name], message })
  }
}

/** The fields of a pipeline that the config can also set on a built-in one. */
export const adjustable = {
  commit: z.string().regex(/^[0-9a-f]{40}$/, 'Expected a full commit hash, as `git rev-parse HEAD` prints it'),
  install: z.union([text, z.literal(false)]).optional(),
  tools: z.array(text).optional(),
  env: z.record(z.string().regex(/^[A-Za-z_]\w*$/), z.string()).optional(),
  freeDiskGiB: z.number().nonnegative().optional(),
}
