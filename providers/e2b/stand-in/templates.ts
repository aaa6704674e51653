import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { Refusal, type Reply, type Request, type Route } from '../../../rehearsal/http.ts'
import { type Account, type Build, newBuild, newId, sizeOf, snapshotId, TEAM, type TemplateRecord } from './account.ts'
import { refusalFor } from './refusals.ts'
import { pagedReply } from './sandboxes.ts'

const BUILD_MS = 150
const PAUSE_MS = 100

const name = z.string().regex(/^[a-z0-9_-]{1,128}$/)
const buildRequest = z.object({
  name,
  cpuCount: z.int32().min(1).optional(),
  memoryMB: z.int32().min(128).multipleOf(2).optional(),
  minFreeDiskMb: z.int32().min(0).optional(),
})
const buildStart = z.union([z.object({ fromImage: z.string().min(1) }), z.object({ fromTemplate: z.string().min(1) })])
const snapshotRequest = z.object({ name: name.default(newId), memory: z.boolean().optional() })

const described = (template: TemplateRecord): object => ({
  snapshotID: snapshotId(template),
  names: [snapshotId(template)],
})

function fail(build: Build, message: string): void {
  Object.assign(build, { status: 'error', reason: { message } })
}

function register(account: Account, request: Request): Reply {
  const body = request.json(buildRequest)
  const build = newBuild('waiting', body.cpuCount, body.memoryMB)
  const breach = account.limits.tooLarge({ ...sizeOf(build), diskGiB: (body.minFreeDiskMb ?? 0) / 1024 })
  if (breach) throw refusalFor(breach)
  const template = account.findTemplate(body.name) ?? account.addTemplate(body.name, [])
  for (const earlier of template.builds) {
    if (earlier.status === 'waiting' || earlier.status === 'building') fail(earlier, 'superseded by a newer build')
  }
  template.builds.unshift(build)
  const names = { names: [`${TEAM}/${body.name}`], aliases: [body.name], tags: ['default'] }
  return { status: 202, json: { templateID: template.id, buildID: build.buildID, public: false, ...names } }
}

function buildOf(account: Account, { params }: Request): Build {
  const build = account.template(params.id).builds.find(({ buildID }) => buildID === params.build)
  if (!build) throw new Refusal(404, `build '${params.build}' not found`)
  return build
}

/** Nothing is pulled: every template boots the same guest. A build fails if its base template is unknown. */
function start(account: Account, request: Request): Reply {
  const [build, source] = [buildOf(account, request), request.json(buildStart)]
  if (build.status !== 'waiting') throw new Refusal(400, 'build is not in waiting state')
  build.status = 'building'
  setTimeout(() => {
    if (build.status !== 'building') return
    if ('fromImage' in source || account.findTemplate(source.fromTemplate)) build.status = 'ready'
    else fail(build, `base template '${source.fromTemplate}' not found`)
  }, BUILD_MS).unref()
  return { status: 202 }
}

async function snapshot(account: Account, request: Request): Promise<Reply> {
  const body = request.json(snapshotRequest)
  const sandbox = account.sandbox(request.params.id)
  if (request.lying) return { status: 201, json: described({ id: newId(), name: body.name, builds: [] }) }
  if (sandbox.state !== 'running') throw new Refusal(409, `sandbox "${sandbox.id}" is not running`)
  sandbox.state = 'paused'
  try {
    const [files] = await Promise.all([account.localSandboxes.snapshot(sandbox.guest), sleep(PAUSE_MS)])
    const template = account.findTemplate(body.name) ?? account.addTemplate(body.name, [])
    template.snapshot = files
    template.builds.unshift(newBuild('ready', sandbox.build.cpuCount, sandbox.build.memoryMB))
    return { status: 201, json: described(template) }
  } finally {
    sandbox.state = 'running'
  }
}

async function remove(account: Account, { params }: Request): Promise<Reply> {
  const template = account.template(params.id)
  if ([...account.sandboxes.values()].some((sandbox) => sandbox.template === template)) {
    throw new Refusal(400, `cannot delete template '${template.id}' because there are sandboxes using it`)
  }
  account.templates.delete(template.id)
  if (template.snapshot) await account.localSandboxes.deleteSnapshot(template.snapshot)
  return { status: 204 }
}

/** Templates, their builds, and snapshots, which are templates too. */
export function templateRoutes(account: Account): Route[] {
  return [
    { on: 'POST /v3/templates', handle: (request) => register(account, request) },
    { on: 'POST /v2/templates/:id/builds/:build', handle: (request) => start(account, request) },
    {
      on: 'GET /templates/:id/builds/:build/status',
      handle: (request) => ({
        json: { ...buildOf(account, request), templateID: request.params.id, logs: [], logEntries: [] },
      }),
    },
    {
      on: 'GET /templates/aliases/:name',
      handle: ({ params }) => ({ json: { templateID: account.template(params.name).id, public: false } }),
    },
    {
      on: 'GET /templates/:id',
      handle({ params }) {
        const { id, name, builds } = account.template(params.id)
        return { json: { templateID: id, public: false, aliases: [name], names: [`${TEAM}/${name}`], builds } }
      },
    },
    { on: 'DELETE /templates/:id', handle: (request) => remove(account, request) },
    { on: 'POST /sandboxes/:id/snapshots', operation: 'snapshot', handle: (request) => snapshot(account, request) },
    {
      on: 'GET /snapshots',
      handle(request) {
        const wanted = request.query.get('name')
        const found = account.snapshots().filter((each) => !wanted || each === account.findTemplate(wanted))
        return pagedReply(found, request, described)
      },
    },
  ]
}
