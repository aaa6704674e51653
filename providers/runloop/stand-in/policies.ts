import { z } from 'zod'
import { Refusal, type Route } from '../../../rehearsal/http.ts'
import { type Account, listing, newId } from './account.ts'

const policySchema = z.strictObject({
  name: z.string().min(1),
  allow_all: z.boolean().default(false),
  allowed_hostnames: z.array(z.string()).default([]),
})

export function policyRoutes({ policies }: Account): Route[] {
  return [
    {
      on: 'GET /v1/network-policies',
      handle({ query }) {
        const similar = policies.filter(({ name }) => name.includes(query.get('name') ?? ''))
        return listing('network_policies', similar, query)
      },
    },
    {
      on: 'POST /v1/network-policies',
      handle({ json }) {
        const { name, ...egress } = json(policySchema)
        if (policies.some((each) => each.name === name)) throw new Refusal(409, `The name ${name} is taken`)
        policies.push({ id: newId('np'), name, egress })
        return { json: policies.at(-1) }
      },
    },
  ]
}
