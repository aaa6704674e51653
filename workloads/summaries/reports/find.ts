import type { Span } from '../summary.ts'

const FIRST_KEY = /^\s+"(?:num\w*Test|stats": \{$|config": \{$)/
const TELLTALE = /^\s+"(?:numTotalTests|passes|rootDir)":/

/** On one line as Vitest and Jest write them, or indented as Mocha and Playwright do. */
function findJson(lines: string[]): Span[] {
  const spans: Span[] = []
  for (let start = 0; start < lines.length; start++) {
    const line = lines[start] as string
    if (/^\{"num\w*Test/.test(line) || (line.startsWith('{') && line.includes('"numTotalTests"')))
      spans.push({ start, end: start })
    else if (line.endsWith('{') && !line.startsWith(' ') && FIRST_KEY.test(lines[start + 1] ?? '')) {
      let end = start + 1
      while (lines[end]?.startsWith(' ')) end++
      if (lines.slice(start, end).some((text) => TELLTALE.test(text))) spans.push({ start, end })
      // Mocha ends without a line break, so the next report may open on the closing line.
      start = end - 1
    }
  }
  return spans
}

/** One that never closes runs to the end, and so reads as truncated. */
function findJunit(lines: string[]): Span[] {
  const spans: Span[] = []
  let start: number | undefined
  let depth = 0
  for (const [index, line] of lines.entries()) {
    if (start === undefined && !/^(?:<\?xml[^>]*>\s*)?<testsuites?(?:[\s>/]|$)/.test(line)) continue
    start ??= index
    for (const [tag] of line.matchAll(/<\/?testsuites?(?=[\s>/]|$)[^<>]*/g)) {
      if (tag.startsWith('</')) depth--
      else if (!tag.endsWith('/')) depth++
    }
    if (depth > 0) continue
    spans.push({ start, end: index })
    start = undefined
    depth = 0
  }
  return start === undefined ? spans : [...spans, { start, end: lines.length - 1 }]
}

/** Takes the reports out of other output, and leaves their lines empty, since they quote what tests printed. */
export function extractReports(lines: string[]): string[] {
  const json = findJson(lines).map(({ start, end }) => {
    const closing = lines[end] ?? ''
    const text =
      start === end
        ? closing.replace(/\}JSON report written to .*$/, '}')
        : `{${lines.slice(start + 1, end).join('\n')}${closing.slice(0, 1)}`
    lines.fill('', start, end)
    if (end < lines.length) lines[end] = start === end ? '' : closing.slice(1)
    return text
  })
  const xml = findJunit(lines).map(({ start, end }) => {
    const text = lines.slice(start, end + 1).join('\n')
    lines.fill('', start, end + 1)
    return text
  })
  return [...json, ...xml]
}
