export type ShellValue = string | number | readonly (string | number)[] | { stdout: string }

/** Quotes one word for any POSIX sh. zx's own `$'...'` form is not understood by dash, Debian's `sh`. */
export function quote(word: string): string {
  if (word.includes('\0')) throw new TypeError('A shell word cannot hold a NUL byte. Send bytes as a file.')
  return /^[\w/.@:,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

function words(value: ShellValue): string {
  if (typeof value === 'string' || typeof value === 'number') return quote(String(value))
  if (Array.isArray(value)) return value.map(words).join(' ')
  if (value && 'stdout' in value) return quote(value.stdout.replace(/\n$/, ''))
  throw new TypeError(`Cannot put ${String(value)} in a shell line: use a string, a number, a list or a result.`)
}

/** Builds a shell line as zx does: a value is one word, a list is a word each, and a result is its stdout. */
export function sh(pieces: TemplateStringsArray, ...values: ShellValue[]): string {
  return pieces.raw
    .map((raw, index) => (pieces[index] ?? raw) + (index < values.length ? words(values[index] as ShellValue) : ''))
    .join('')
}

/** Text as the replacement in sed's `s#pattern#replacement#`. */
export function sedReplacement(text: string): string {
  return text.replace(/[\\&#]/g, '\\$&')
}
