import { TRIAL_NAMES } from '../../suites/agent/document.ts'
import { agentTrial } from '../../suites/agent/index.ts'

// The tasks and their evidence are in suites/agent/trials.ts, and the one prompt is in prompt.ts beside it.
for (const trial of TRIAL_NAMES) agentTrial(trial)
