/** Markup, and the addresses that a gateway echoes, in which any word may occur. */
const QUOTED = /<.*>|\S*\/\S*/gs
const ABOUT_THE_ROUTE = /\b(routes?|path|url|endpoint|page|host(name)?|upstream|service|backend|deployment)\b/i

/**
 * Whether a 404's text says that the thing itself is missing, such as `sandbox`. A proxy, a gateway or a wrong
 * address answers 404 too, often in JSON, and knows nothing of sandboxes.
 */
export function saysMissing(text: unknown, ...things: string[]): boolean {
  const words = String(text ?? '')
    .replace(QUOTED, ' ')
    .replaceAll('_', ' ')
  // A name with dots or hyphens is a host's or a service's.
  const named = new RegExp(`(?<![\\w.-])(${things.join('|')})(?![\\w-]|\\.\\w)`, 'i')
  return named.test(words) && !ABOUT_THE_ROUTE.test(words)
}
