/** Shorter values would match ordinary text. */
export const SHORTEST_SECRET = 8

/** This much of a key in a row is redacted wherever it stands, since other programs cut and shorten text too. */
const FRAGMENT = 12

/** Text is looked up a probe at a time. Any fragment holds a whole probe, whatever its offset. */
const PROBE = 8
const STRIDE = FRAGMENT - PROBE + 1

const MARK = '[redacted]'

/** Signed parameters, bearer tokens, Basic logins, and a password or a token before a URL's host, whoever issued them. */
const SHAPES = [
  /(?<=[?&][\w-]{0,40}(?:token|signature|sig|key|secret|credential)=)[^\s&"'<>\\]+/gi,
  /(?<=\bBearer )[\w.~+/=-]{16,}/g,
  /(?<=Authorization: Basic )[\w+/=]+/gi,
  /(?<=:\/\/[^\s/:@"]{0,200}:)[^\s/"]{1,2000}(?=@)/g,
  /(?<=:\/\/)[^\s/:@"]{12,2000}(?=(?::[^\s/"]{0,2000})?@)/g,
]

/** Any part of a key is secret. An address is secret only `whole`, as its parts are ids and a vendor's domain. */
export interface Secret {
  value: string
  kind: 'key' | 'whole'
}

interface Place {
  secret: string
  offset: number
  /** The shortest match that counts. */
  least: number
}

const secrets = new Map<string, Secret>()
const places = new Map<string, Place[]>()
const short = new Set<string>()
let listener: ((secret: Secret) => void) | undefined

/** Hosts and ids change a key's case. Only ASCII is folded, which keeps every offset. */
const fold = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())

function index(secret: string, kind: Secret['kind']): void {
  const [least, last] = kind === 'key' ? [FRAGMENT, secret.length - PROBE] : [secret.length, STRIDE - 1]
  for (let offset = 0; offset <= last; offset++) {
    const probe = secret.slice(offset, offset + PROBE)
    const known = places.get(probe)
    if (known) known.push({ secret, offset, least })
    else places.set(probe, [{ secret, offset, least }])
  }
}

/** As it stands in a URL, in JSON, and at each alignment in base64, as in a Basic header. */
function spellings(value: string): string[] {
  const encoded = [0, 1, 2].map((skip) => Buffer.from(value.slice(skip)).toString('base64'))
  const long = encoded.filter(({ length }) => length >= 2 * FRAGMENT)
  return [value, encodeURIComponent(value.toWellFormed()), JSON.stringify(value).slice(1, -1), ...long]
}

/** Has `redact` remove this value from now on, in this process. */
export function keepSecret(given: unknown, kind: Secret['kind'] = 'key'): void {
  const value = typeof given === 'string' ? given.trim() : ''
  if (value.length < SHORTEST_SECRET || [kind, 'key'].includes(secrets.get(value)?.kind as string)) return
  secrets.set(value, { value, kind })
  for (const spelling of new Set(spellings(value))) {
    if (spelling.length < FRAGMENT) short.add(spelling)
    else index(fold(spelling), kind)
  }
  listener?.({ value, kind })
}

/** Calls back with every secret, now and as each becomes known. */
export function watchSecrets(callback: (secret: Secret) => void): void {
  listener = callback
  for (const secret of secrets.values()) callback(secret)
}

type Span = [start: number, end: number]

function secretSpans(exact: string): Span[] {
  const text = fold(exact)
  const spans: Span[] = []
  for (let at = 0; at + PROBE <= text.length; at += STRIDE) {
    for (const { secret, offset, least } of places.get(text.slice(at, at + PROBE)) ?? []) {
      const shift = offset - at
      let [start, end] = [at, at + PROBE]
      while (start > 0 && text[start - 1] === secret[start - 1 + shift]) start--
      while (end < text.length && text[end] === secret[end + shift]) end++
      if (end - start >= least && end > (spans.at(-1)?.[1] ?? 0)) spans.push([start, end])
    }
  }
  for (const secret of short) {
    for (let at = exact.indexOf(secret); at >= 0; at = exact.indexOf(secret, at + 1))
      spans.push([at, at + secret.length])
  }
  return spans.sort((a, b) => a[0] - b[0])
}

/** The text without any secret that this process knows, or that looks like one. */
export function redact(text: string): string {
  let [kept, from] = ['', 0]
  for (const [start, end] of secretSpans(text)) {
    if (start >= from) kept += text.slice(from, start) + MARK
    from = Math.max(from, end)
  }
  return SHAPES.reduce((rest, shape) => rest.replace(shape, MARK), kept + text.slice(from))
}
