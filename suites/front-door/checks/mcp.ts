import type { Tool } from '@modelcontextprotocol/client'
import {
  any,
  type Check,
  fail,
  failOrUnknown,
  Missing,
  type Outcome,
  outcomeOfMissing,
  pass,
  shortList,
  unknown,
  unscored,
} from '../check.ts'
import { isOutcome } from '../find.ts'
import type { Site } from '../site.ts'
import { mcpCardOf } from '../sources/mcp-card.ts'
import { listPromptsOrResources } from '../sources/mcp-prompts-resources.ts'
import { isDocsTool, type ToolListing, toolListingsOf } from '../sources/mcp-server.ts'
import { resourceMetadata } from '../sources/oauth.ts'
import { fieldsOf, listOf, textOf } from '../sources/openapi-document.ts'

/** Our own thresholds. No specification sets them. */
const FEWEST_TOOLS = 3
const MOST_TOOLS = 40
/** The first version with streamable HTTP and tool annotations. */
const OLDEST_VERSION = '2025-03-26'

type Open = ToolListing & { tools: Tool[] }

async function anyEndpoint(site: Site, judge: (listing: ToolListing) => Outcome | Promise<Outcome>): Promise<Outcome> {
  const parts: Outcome[] = []
  for (const each of await toolListingsOf(site)) {
    parts.push(isOutcome(each) ? each : await Promise.resolve(judge(each)).catch(outcomeOfMissing))
  }
  return parts.length > 0 ? any(parts) : fail('No card and no llms.txt advertises an MCP endpoint.')
}

/** Judges the servers that list the product's own tools. The judge's words follow the address. */
const server =
  (judge: (listing: Open, site: Site) => [boolean, string] | Promise<[boolean, string]>): Check['run'] =>
  (site) =>
    anyEndpoint(site, async (listing) => {
      const { reply, tools } = listing
      if (!tools)
        return reply.status === 401
          ? unknown(`${reply.url} shows nothing without credentials.`, reply)
          : failOrUnknown(reply)
      if (tools.every(isDocsTool)) return fail(`${reply.url} lists no tool beyond docs search.`, reply)
      const [passed, words] = await judge({ ...listing, tools }, site)
      return (passed ? pass : fail)(`${reply.url} ${words}.`, reply)
    })

const namesOf = (items: { name: string }[]): string => shortList(items.map(({ name }) => name))

const everyTool = (what: string, has: (tool: Tool) => boolean): Check['run'] =>
  server(({ tools }) => {
    const without = tools.filter((tool) => !has(tool))
    return without.length > 0 ? [false, `lacks ${what} on ${namesOf(without)}`] : [true, `has ${what} on every tool`]
  })

const isTyped = (schema: unknown): boolean =>
  ['type', 'enum', 'const', '$ref', 'anyOf', 'oneOf', 'allOf'].some((keyword) => keyword in fieldsOf(schema))

/** A schema without properties must say that it takes none, or it says nothing at all. */
function isStrict({ inputSchema }: Tool): boolean {
  const properties = Object.values(fieldsOf(inputSchema.properties))
  return (
    (inputSchema.properties !== undefined || inputSchema.additionalProperties === false) && properties.every(isTyped)
  )
}

function viewsOf(tools: Tool[]): string[] {
  const uris = tools.map(({ _meta }) => textOf(fieldsOf(_meta?.ui).resourceUri ?? _meta?.['ui/resourceUri']))
  return [...new Set(uris.filter((uri) => /^ui:\/\/./.test(uri)))]
}

const lists = (kind: 'prompts' | 'resources'): Check['run'] =>
  server(async (listing, site) => {
    const items = await listPromptsOrResources(site, listing, kind)
    return [items.length > 0, `lists ${items.length > 0 ? `the ${kind} ${namesOf(items)}` : `no ${kind}`}`]
  })

export const mcp = unscored('MCP server', {
  async 'mcp-branding'(site) {
    const { value, reply } = await mcpCardOf(site)
    const card = { ...fieldsOf(fieldsOf(value.data).serverInfo), ...fieldsOf(value.data) }
    const icon =
      listOf(card.icons)
        .map((each) => fieldsOf(each).src)
        .find(textOf) ?? card.iconUrl
    const absent = Object.entries({ title: card.title, description: card.description, icon }).filter(
      ([, text]) => !textOf(text),
    )
    if (absent.length > 0)
      return fail(`The card in ${reply.url} has no ${absent.map(([name]) => name).join(', ')}.`, reply)
    return pass(`The card in ${reply.url} has a description, an icon and the title "${textOf(card.title)}".`, reply)
  },
  'mcp-auth': (site) =>
    anyEndpoint(site, async ({ reply, tools }) => {
      if (tools) return fail(`${reply.url} asks for no credential before it lists tools.`, reply)
      if (reply.status !== 401) return failOrUnknown(reply)
      const metadata = await resourceMetadata(site, reply)
      return pass(`${reply.url} gives 401, with valid resource metadata.`, reply, metadata.reply)
    }),
  'mcp-streamable': server(({ endpoint }) =>
    endpoint.type === 'sse' ? [false, 'uses the older HTTP+SSE transport'] : [true, 'lists tools over streamable HTTP'],
  ),
  'mcp-sse': server(({ endpoint, reply }) =>
    endpoint.type === 'sse' || reply.type === 'text/event-stream'
      ? [true, 'lists tools in an event stream']
      : [false, `lists tools as ${reply.type}, and not in an event stream`],
  ),
  'mcp-version': server(({ version = 'no version' }) => [
    /^\d/.test(version) && version >= OLDEST_VERSION,
    `agrees on ${version}`,
  ]),
  'mcp-breadth': server(({ tools }) => {
    const own = tools.filter((tool) => !isDocsTool(tool))
    return [own.length >= FEWEST_TOOLS, `lists tools beyond docs search: ${own.length}`]
  }),
  'mcp-focus': server(({ tools }) => {
    const described = tools.filter(({ description }) => textOf(description)).length
    return [
      tools.length <= MOST_TOOLS && described === tools.length,
      `lists tools: ${tools.length}, with a description: ${described}`,
    ]
  }),
  'mcp-schemas': everyTool('typed parameters', isStrict),
  'mcp-read-only': everyTool('readOnlyHint', ({ annotations }) => annotations?.readOnlyHint !== undefined),
  'mcp-destructive': everyTool(
    'destructiveHint or a true readOnlyHint',
    ({ annotations }) => annotations?.readOnlyHint === true || annotations?.destructiveHint !== undefined,
  ),
  'mcp-logging': server(({ capabilities }) =>
    capabilities?.logging ? [true, 'declares logging in its handshake'] : [false, 'does not declare logging'],
  ),
  'mcp-prompts': lists('prompts'),
  'mcp-resources': lists('resources'),
  'mcp-apps': server(({ tools }) => {
    const views = viewsOf(tools)
    return [views.length > 0, `ties its tools to ${shortList(views) || 'no ui:// view'}`]
  }),
  'mcp-app-views': server(async (listing, site) => {
    const uris = viewsOf(listing.tools)
    if (uris.length === 0) return [false, 'ties its tools to no ui:// view']
    const views = (await listPromptsOrResources(site, listing, 'resources')).filter(({ uri = '' }) =>
      uris.includes(uri),
    )
    // The specification lets a server leave its views out of the list.
    if (views.length === 0) throw new Missing(unknown(`${listing.reply.url} does not list its views.`, listing.reply))
    const wrong = views.filter(({ mimeType = '' }) => !/^text\/html; ?profile="?mcp-app\b/i.test(mimeType))
    return wrong.length > 0
      ? [false, `gives another type to ${namesOf(wrong)}`]
      : [true, `lists ${namesOf(views)} as MCP App HTML`]
  }),
})
