/** As Vitest matches `--project`: `*` is any text, and case does not matter. Each star is a group. */
export function wildcard(pattern: string): RegExp {
  const parts = pattern.split('*').map((part) => part.replace(/[.+?^${}()|[\]\\]/g, '\\$&'))
  return new RegExp(`^${parts.join('(.*)')}$`, 'i')
}

export function matches(pattern: string, name: string): boolean {
  return wildcard(pattern).test(name)
}
