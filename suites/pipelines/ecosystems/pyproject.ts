import { z } from 'zod'
import { type Checkout, parseFile } from '../checkout.ts'

const list = z.array(z.string())
const table = z.record(z.string(), z.unknown())
const group = z.array(z.union([z.string(), z.object({ 'include-group': z.string() })]))

const schema = z.object({
  'build-system': table.optional(),
  project: z
    .object({ dependencies: list.default([]), 'optional-dependencies': z.record(z.string(), list).default({}) })
    .optional(),
  'dependency-groups': z.record(z.string(), group).default({}),
  tool: z
    .object({
      uv: table.optional(),
      poetry: z
        .object({
          extras: z.record(z.string(), list).default({}),
          group: z
            .record(z.string(), z.object({ optional: z.boolean().optional(), dependencies: table.default({}) }))
            .default({}),
        })
        .optional(),
    })
    .default({}),
})

export type Pyproject = z.infer<typeof schema>

/** Lists of requirements, by name. */
export type Lists = Record<string, string[]>

export const readPyproject = (checkout: Checkout): Pyproject => parseFile(checkout, 'pyproject.toml', schema)

export function extrasOf({ project, tool }: Pyproject): Lists {
  return { ...tool.poetry?.extras, ...project?.['optional-dependencies'] }
}

/** The dependency groups, each with what it includes of the others. */
export function groupsOf({ 'dependency-groups': groups, tool }: Pyproject): Lists {
  const expand = (name: string, seen: Set<string>): string[] =>
    seen.has(name) || !Object.hasOwn(groups, name)
      ? []
      : (groups[name] ?? []).flatMap((each) =>
          typeof each === 'string' ? each : expand(each['include-group'], seen.add(name)),
        )
  return Object.fromEntries([
    ...Object.entries(tool.poetry?.group ?? {}).map(([name, { dependencies }]) => [name, Object.keys(dependencies)]),
    ...Object.keys(groups).map((name) => [name, expand(name, new Set())]),
  ])
}
