import { globSync } from 'node:fs'
import { join } from 'node:path'
import { builtInFiles, ownFiles } from '../config/bench-files.ts'
import type { SelectedProvider } from '../config/matrix.ts'
import type { Options } from '../config/options.ts'
import { classify } from '../providers/errors.ts'
import { RUN_LABEL } from '../providers/labels.ts'
import { capabilitiesOf, withProvider } from '../providers/open.ts'
import { missingPackages } from '../providers/readiness.ts'
import { describeQuota } from '../providers/within-quota.ts'
import { describeCuts, describeSpending, forecastFiles } from '../run/forecast.ts'
import { withDeadline } from '../support/deadline.ts'
import { print } from '../support/terminal.ts'
import { type GlobalFlags, providersNamed, readOptions } from './config.ts'

const ANSWER_MS = 30_000

/** A listing needs a valid key, and costs nothing. */
async function refusalOf({ provider }: SelectedProvider): Promise<string | undefined> {
  return withProvider(provider, ({ connection }) =>
    withDeadline(ANSWER_MS, (signal) => connection.list({ [RUN_LABEL]: 'doctor' }, { signal })),
  ).then(
    () => undefined,
    (error: unknown) => classify(error).message,
  )
}

/** The files that `vitest bench` would run. */
function benchFiles(options: Options): string[] {
  const { include, exclude, root } = options
  const found = globSync(include, { cwd: root, exclude: ['**/node_modules/**', ...exclude] })
  return [...ownFiles(found.map((file) => join(root, file))), ...builtInFiles(options)]
}

async function examine(
  member: SelectedProvider,
  options: Options,
  online: boolean,
): Promise<{ report: string; healthy: boolean }> {
  const { provider, notReady, entry } = member
  const { definition, traits, env } = provider
  const absent = missingPackages(provider)
  const packages = Object.entries(definition.packages ?? {}).map(
    ([name, version]) => `${name} ${absent.includes(`${name}@${version}`) ? 'not installed' : 'installed'}`,
  )
  const variables = (definition.env ?? []).flat(2).map((name) => `${name} ${env[name]?.trim() ? 'set' : 'not set'}`)
  const asked = online && !notReady
  const refusal = asked ? await refusalOf(member) : undefined
  const files = forecastFiles(benchFiles(options), member, options)
  const facts = {
    SDK: packages.join(', ') || 'none needed',
    variables: variables.join(', ') || 'none needed',
    isolation: traits.isolation,
    capabilities: capabilitiesOf(traits).join(', '),
    plan: [provider.plan, describeQuota(provider.quota)].filter(Boolean).join(': '),
    [`${options.profile} run`]: [describeSpending(files, member), ...describeCuts(files, options.root)].join(
      `\n${' '.repeat(15)}`,
    ),
    online: asked ? (refusal ?? 'accepted') : undefined,
    problem: notReady,
  }
  const healthy = !notReady && !refusal
  const lines = Object.entries(facts).flatMap(([name, fact]) => (fact ? `  ${name.padEnd(13)}${fact}` : []))
  const report = [`${entry.name}${entry.optional ? ' (optional)' : ''}: ${healthy ? 'ready' : 'not ready'}`, ...lines]
  // An optional provider that nobody has set up is no fault, unless it was asked for.
  return { report: report.join('\n'), healthy: healthy || (!member.required && !refusal) }
}

export default async function doctor(names: string[], flags: GlobalFlags & { online?: boolean }): Promise<boolean> {
  const options = await readOptions(flags)
  const members = await providersNamed(options, names)
  const findings = await Promise.all(members.map((member) => examine(member, options, flags.online ?? false)))
  print(findings.map(({ report }) => report).join('\n\n'))
  return findings.every(({ healthy }) => healthy)
}
