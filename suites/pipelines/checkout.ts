import { parse } from 'smol-toml'
import type { z } from 'zod'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { sh } from '../../support/quoting.ts'
import { randomValue } from '../../support/random-value.ts'

/** The files of a checkout that say how it is installed. One that is only looked for has no text. */
export type Checkout = ReadonlyMap<string, string>

const LONGEST_BYTES = 256 * 1024

export async function readCheckout(
  sandbox: Sandbox,
  project: string,
  { sought, read }: { sought: string[]; read: string[] },
): Promise<Checkout> {
  const boundary = randomValue()
  const { stdout } = await sandbox.run(
    sh`for file in ${sought}; do [ ! -e "$file" ] || printf '%s%s\\n' ${boundary} "$file"; done
for file in ${read}; do
  [ ! -f "$file" ] || { printf '%s%s\\n' ${boundary} "$file"; head -c ${LONGEST_BYTES} "$file"; }
done`,
    { cwd: project },
  )
  const entries = stdout.split(boundary).slice(1)
  return new Map(entries.map((entry) => [entry.split('\n', 1)[0] ?? '', entry.slice(entry.indexOf('\n') + 1)]))
}

/** A JSON or TOML file. One that is absent or malformed reads as empty, as its package manager explains that better. */
export function parseFile<T>(checkout: Checkout, file: string, schema: z.ZodType<T>): T {
  try {
    const text = (checkout.get(file) ?? '').trim()
    return schema.parse(file.endsWith('.toml') ? parse(text) : JSON.parse(text))
  } catch {
    return schema.parse({})
  }
}
