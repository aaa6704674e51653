import type { FindingsEntry, Suite } from '../manifest.ts'
import { agentEntries } from './accounts.ts'
import { type AgentRun, agentRunSchema, TRIAL_NAMES } from './document.ts'
import { type AgentSettings, agentSchema, resolveAgent } from './options.ts'

declare module '../manifest.ts' {
  interface SuiteOptions {
    agent?: Partial<AgentSettings>
  }
  interface SuiteSettings {
    agent: AgentSettings
  }
}

declare module '../../analysis/run-document.ts' {
  interface Findings {
    agent?: AgentRun
  }
}

const UNLABELLED = "an agent left it alive without the run's labels. Destroy it by hand"

const findings: FindingsEntry<AgentRun> = {
  field: 'agent',
  schema: agentRunSchema,
  // Attempts by another agent are not mixed in.
  join(parts) {
    const first = parts[0] as AgentRun
    const same = parts.filter(({ model, template }) => model === first.model && template === first.template)
    return { ...first, attempts: same.flatMap(({ attempts }) => attempts) }
  },
  work: ({ attempts }) => attempts.map(({ trial }) => trial),
  leaks: ({ attempts }) =>
    attempts.flatMap(({ unlabelled = [] }) => unlabelled.map((id) => ({ id, reason: UNLABELLED }))),
  caveats: ({ selfReported }) => (selfReported ? ['self-reported'] : []),
  standalone: true,
}

export const agent: Suite<'agent'> = {
  name: 'agent',
  order: 60,
  profiles: [],
  asSold: () => true,
  plan: (_file, { settings: { agent } }) => ({ sandboxes: agent.model ? TRIAL_NAMES.length * agent.repeats : 0 }),
  options: {
    shape: { agent: agentSchema.optional() },
    resolve: (given, { root }) => ({ agent: resolveAgent(agentSchema.parse(given.agent ?? {}), root) }),
  },
  metrics: [
    {
      id: 'agent.*.tokens',
      title: 'Agent tokens ($1)',
      meaning: 'The tokens that a model was billed for doing one trial through the SDK or API.',
    },
    { id: 'agent.*.steps', title: 'Agent steps ($1)', meaning: 'The tool calls that it made for that trial.' },
    { id: 'agent.*.time', title: 'Agent time ($1)', meaning: 'The time that it took for that trial.' },
  ],
  findings,
  accounts: { of: (entry) => Object.values(agentEntries(entry)), used: ({ agent }) => Boolean(agent.model) },
  report: () => import('./report/index.ts'),
  importer: {
    what: 'a CSV table of agent trials',
    accepts: (text, file) =>
      !/^\s*</.test(text) && (/\.[ct]sv$/i.test(file) || !(/\.json$/i.test(file) || /^\s*[{[]/.test(text))),
    load: () => import('./import/table.ts'),
  },
}
