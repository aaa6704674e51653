import { hash } from 'node:crypto'
import type { TrialName } from './document.ts'
import type { AgentSettings } from './options.ts'
import { TOOL_LIST } from './tools.ts'
import { TRIALS } from './trials.ts'

/** All that differs between one provider's prompt and another's. */
export interface PromptValues {
  name: string
  package: string
  variables: string
  docs: string
}

const TEMPLATE = `Write a program that does the task below in a {name} sandbox, through {name}'s own SDK or API, and run it.

Installed package: {package}
Variables that are set for you: {variables}
Documentation: {docs}

Task: {task}

Rules:
- The files in inputs/ must run in the sandbox, and not in your workspace.
- Give every sandbox that you create all the labels in task.json (the provider may call them metadata or tags), and a lifetime of 15 minutes if you can set one.
- To check in, run ./checkpoint in your workspace and wait for it to end. It looks at your sandbox, which must be running. Your program may run it.
- Destroy every sandbox that you create, and leave any other alone.
- When all is done, reply without calling a tool.`

export function promptFor(trial: TrialName, promptValues: PromptValues): string {
  const values = { ...promptValues, task: TRIALS[trial].task }
  return TEMPLATE.replace(/\{(\w+)\}/g, (_blank, name: keyof typeof values) => values[name])
}

/** Attempts are comparable only if all that the model is told and allowed is the same. */
export function templateHash({ maxSteps, maxTokens, timeoutMs }: AgentSettings): string {
  const tasks = Object.values(TRIALS).map(({ task }) => task)
  return hash('sha256', JSON.stringify([TEMPLATE, tasks, TOOL_LIST, maxSteps, maxTokens, timeoutMs])).slice(0, 16)
}
