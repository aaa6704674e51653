export { type AgentRun, type Attempt, TRIAL_NAMES } from './document.ts'
export { integrationTax, type TaxLeaderboard, type TaxOptions, type TaxStanding } from './tax/tax.ts'
