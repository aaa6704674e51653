import { epochMs, sleep } from '../../../support/clock.ts'
import { messageOf } from '../../../support/errors.ts'
import { httpError, ProviderError } from '../../errors.ts'
import type { Client } from './client.ts'
import { failureOf } from './failures.ts'
import type { TemplateSpec } from './template-spec.ts'

const POLL_MS = 500
/** A build that is registered and not started by then was abandoned. */
const START_MS = 60_000

/** A name exists from the moment a build is asked for and stays if that fails, so `Template.exists` will not do. */
async function progressOf(name: string, client: Client, signal: AbortSignal): Promise<'ready' | 'building' | 'absent'> {
  const alias = await client.templates.alias(name, signal)
  if (alias.response.status === 404) return 'absent'
  if (!alias.data) throw httpError(alias.response.status, `template ${name} could not be looked up`)
  const template = await client.templates.get(alias.data.templateID, signal)
  if (!template.data) throw httpError(template.response.status, `the builds of template ${name} could not be listed`)
  const { builds } = template.data
  if (builds.some(({ status }) => status === 'ready')) return 'ready'
  const underWay = builds.some(
    ({ status, createdAt }) =>
      status === 'building' || (status === 'waiting' && epochMs() - Date.parse(createdAt) < START_MS),
  )
  return underWay ? 'building' : 'absent'
}

/** Finds the template, waits for it, or builds it. A second build cancels the first, so the loser waits too. */
export async function ensureTemplate(recipe: TemplateSpec, client: Client, signal: AbortSignal): Promise<void> {
  let failure: ProviderError | undefined
  for (;;) {
    const progress = await progressOf(recipe.name, client, signal)
    if (progress === 'ready') return
    if (progress === 'building') await sleep(POLL_MS, undefined, { signal })
    else if (failure) throw failure
    else {
      try {
        return await client.templates.build(recipe, signal)
      } catch (error) {
        const cause = failureOf(error, [client.apiKey])
        const message = `template ${recipe.name} was not built: ${messageOf(cause)}`
        failure = Object.assign(new ProviderError(cause.kind, '', { transient: cause.transient }), { message })
      }
    }
  }
}
