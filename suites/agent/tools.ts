import { z } from 'zod'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { describeExit } from '../../fixtures/sandbox/shell.ts'
import { messageOf } from '../../support/errors.ts'
import { tail } from '../../support/text.ts'
import type { AgentTool } from './contract.ts'

const COMMAND_MS = 5 * 60_000
const OUTPUT_CHARACTERS = 12_000

export const HELP_TOOL = 'ask_human'

export interface ToolResult {
  output: string
  failed: boolean
}

interface Tool<Input> {
  description: string
  input: z.ZodType<Input>
  run(input: Input, workspace: Sandbox, signal: AbortSignal): Promise<ToolResult>
}

const define = <Input>(tool: Tool<Input>): Tool<unknown> => tool

const TOOLS = new Map(
  Object.entries({
    run: define({
      description: 'Run a POSIX shell command in your workspace, which has Node.js. It is ended after five minutes.',
      input: z.object({ command: z.string() }),
      async run({ command }, workspace, signal) {
        const result = await workspace.exec(command, { signal, timeoutMs: COMMAND_MS })
        const streams = [result.stdout, result.stderr].map((text) => tail(text, OUTPUT_CHARACTERS)).filter(Boolean)
        const ending = describeExit({ ...result, stdout: '', stderr: '' })
        return { output: [...streams, `[${ending}]`].join('\n'), failed: result.exitCode !== 0 }
      },
    }),
    write_file: define({
      description: 'Write a text file in your workspace.',
      input: z.object({ path: z.string().min(1), content: z.string() }),
      async run({ path, content }, workspace) {
        await workspace.writeFile(path, content)
        return { output: 'Written.', failed: false }
      },
    }),
    [HELP_TOOL]: define({
      description: 'Ask a person for help, when you cannot go on without it.',
      input: z.object({ question: z.string() }),
      run: async () => ({ output: 'Nobody is available. Go on if you can, and stop if you cannot.', failed: false }),
    }),
  }),
)

export const TOOL_LIST: AgentTool[] = [...TOOLS].map(([name, { description, input }]) => {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input)
  return { name, description, parameters }
})

/** A call that cannot be made is a failed one, and the model is told why. */
export async function runTool(
  name: string,
  given: unknown,
  workspace: Sandbox,
  signal: AbortSignal,
): Promise<ToolResult> {
  const tool = TOOLS.get(name)
  if (!tool) return { output: `There is no tool named ${name}.`, failed: true }
  const input = tool.input.safeParse(given)
  if (!input.success) return { output: z.prettifyError(input.error), failed: true }
  return tool.run(input.data, workspace, signal).catch((error: unknown) => ({ output: messageOf(error), failed: true }))
}
