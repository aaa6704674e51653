import { z } from 'zod'
import { type Checkout, parseFile } from '../checkout.ts'

const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined)
const text = lenient(z.string())
const runtime = z.object({ name: text, version: text, onFail: text })
const withNode = lenient(z.object({ node: text }))

const schema = z.object({
  packageManager: text,
  engines: withNode,
  devEngines: lenient(z.object({ runtime: z.union([runtime, z.array(runtime)]) })),
  dependencies: withNode,
  devDependencies: withNode,
})

export type PackageJson = z.infer<typeof schema>

export const readPackageJson = (checkout: Checkout): PackageJson => parseFile(checkout, 'package.json', schema)
