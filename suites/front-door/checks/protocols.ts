import { z } from 'zod'
import {
  all,
  any,
  type Check,
  fail,
  failOrUnknown,
  type Outcome,
  outcomeOfMissing,
  pass,
  passIfLoaded,
  sample,
  shortList,
} from '../check.ts'
import { asJson, find, isOutcome, parseWith } from '../find.ts'
import { linkFrom } from '../reply.ts'
import type { Site } from '../site.ts'
import { ardOf } from '../sources/catalogs.ts'
import { mcpCardOf } from '../sources/mcp-card.ts'
import { isDocsTool, type ToolListing, toolListingsOf } from '../sources/mcp-server.ts'
import { resourceMetadata } from '../sources/oauth.ts'

const group = 'Agent protocols'

const text = z.string().min(1)

/** `urn:ai:` is the earlier drafts' prefix. */
const ARD_NAME = /^urn:air?:(?=\S)/
const ardEntry = z
  .object({
    identifier: text.regex(ARD_NAME),
    displayName: text,
    type: text,
    url: text.optional(),
    data: z.json().optional(),
  })
  .refine(({ url, data }) => (url === undefined) !== (data === undefined), 'needs url or data, and not both')
const ardCatalog = z.object({ entries: z.array(ardEntry) })
const skillsIndex = z.object({ skills: z.array(z.object({ name: text, url: text.optional() })).min(1) })
const agentCard = z.object({ name: text, skills: z.array(z.looseObject({})).min(1) })

async function judgeListing(site: Site, { reply, tools }: ToolListing): Promise<Outcome> {
  if (!tools) {
    if (reply.status !== 401) return failOrUnknown(reply)
    const metadata = await resourceMetadata(site, reply)
    return pass(`${reply.url} is protected: it gives 401, with valid resource metadata.`, reply, metadata.reply)
  }
  if (tools.length === 0) return fail(`${reply.url} lists no tools.`, reply)
  const names = shortList(tools.map(({ name }) => name))
  if (tools.every(isDocsTool)) return fail(`${reply.url} only searches the docs, with ${names}.`, reply)
  return pass(`${reply.url} lists ${names}, each with an input schema.`, reply)
}

export const protocols: Check[] = [
  {
    id: 'ard',
    group,
    weight: 1,
    async run(site) {
      const { value, reply } = await ardOf(site)
      const catalog = parseWith(ardCatalog, value)
      if (typeof catalog === 'string') return fail(`${reply.url} ${catalog}.`, reply)
      const prefixes = new Set(catalog.entries.map(({ identifier }) => ARD_NAME.exec(identifier)?.[0]))
      return pass(`${reply.url} has valid entries, named with ${[...prefixes].join(' and ')}`, reply)
    },
  },
  {
    id: 'mcp-card',
    group,
    weight: 1,
    async run(site) {
      const { value, reply } = await mcpCardOf(site)
      return pass(`${reply.url} has a card for "${value.name}", in the ${value.shape} shape.`, reply)
    },
  },
  {
    id: 'mcp-live',
    group,
    weight: 2,
    async run(site) {
      const listings = await toolListingsOf(site)
      if (listings.length === 0) {
        const card = await mcpCardOf(site).catch(outcomeOfMissing)
        return fail('No card and no llms.txt advertises an MCP endpoint.', ...(isOutcome(card) ? card.replies : []))
      }
      return any(
        await Promise.all(
          listings.map((each) => (isOutcome(each) ? each : judgeListing(site, each).catch(outcomeOfMissing))),
        ),
      )
    },
  },
  {
    id: 'skills',
    group,
    weight: 0,
    async run(site) {
      const candidates = ['agent-skills', 'skills'].flatMap((name) =>
        site.everywhere(`/.well-known/${name}/index.json`),
      )
      const { value, reply } = await find(site, 'index of skills', candidates, asJson(skillsIndex))
      const links = sample(value.skills, 5).map(({ name, url }) => linkFrom(reply, url ?? `./${name}/SKILL.md`))
      const replies = await Promise.all(links.map((link) => site.load(link)))
      return all(
        [reply, ...replies].map(passIfLoaded),
        `${reply.url} lists ${shortList(value.skills.map(({ name }) => name))}.`,
      )
    },
  },
  {
    id: 'a2a-card',
    group,
    weight: 0,
    async run(site) {
      const candidates = site.everywhere('/.well-known/agent-card.json')
      const { value, reply } = await find(site, 'A2A agent card', candidates, asJson(agentCard))
      return pass(`${reply.url} describes "${value.name}" and its skills.`, reply)
    },
  },
]
