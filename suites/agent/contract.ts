export interface AgentTool {
  name: string
  description: string
  /** The JSON Schema of its input. */
  parameters: Record<string, unknown>
}

/** One reply of the model, with the usage that its API reported. Leave out a count that it did not report. */
export interface Turn {
  text?: string
  /** Cached ones included. */
  inputTokens?: number
  outputTokens?: number
}

export interface AgentTask {
  /** The model that the settings name. */
  model: string
  prompt: string
  tools: AgentTool[]
  /** Runs a tool and resolves to what the model should be told, whether it worked or not. Rejects at a cap. */
  call(name: string, input: unknown): Promise<string>
  /** To be called for each reply of the model, before its tools are. */
  turn(turn: Turn): void
  /** Aborts at a cap. */
  signal: AbortSignal
}

/** Works on the task, and resolves when the model has finished. A rejection voids the attempt. */
export type Agent = (task: AgentTask) => Promise<void>
