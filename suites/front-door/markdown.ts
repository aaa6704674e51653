import { isPage, jsonOf, type Reply } from './reply.ts'

const MOST_SECTIONS = 200

export const isText = (reply: Reply): boolean =>
  reply.text.trim() !== '' && !isPage(reply) && jsonOf(reply) === undefined

/** The lines outside code fences, and whether the last fence is left open. */
function outsideFences(markdown: string): { lines: string[]; open: boolean } {
  const lines: string[] = []
  let fence = ''
  for (const line of markdown.split(/\r?\n/)) {
    const [, mark = '', rest = ''] = /^[\s>]*(?:[-*+] |\d+\. )?(`{3,}|~{3,})(.*)/s.exec(line) ?? []
    if (fence) {
      if (mark.startsWith(fence) && !rest.trim()) fence = ''
    } else if (mark && !rest.includes('`')) fence = mark
    else lines.push(line)
  }
  return { lines, open: fence !== '' }
}

export const fencesClose = (markdown: string): boolean => !outsideFences(markdown).open

export function headingOf(markdown: string): string {
  const heading = outsideFences(markdown).lines.find((line) => line.startsWith('# '))
  return heading?.slice(2).trim() ?? ''
}

export function linksIn(markdown: string): { label: string; href: string }[] {
  const links = outsideFences(markdown)
    .lines.join('\n')
    .matchAll(/(?<!!)\[([^[\]\n]{0,300})\]\(<?((?:[^\s()<>[\]]|\([^\s()]{0,100}\)){1,2000})/g)
  return [...links].map(([, label = '', href = '']) => ({ label, href }))
}

const cellsOf = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)

/** Each table's header, and whether every row has the header's number of cells. */
export function tablesIn(markdown: string): { header: string; even: boolean }[] {
  const tables: { header: string; even: boolean }[] = []
  let open: (typeof tables)[number] | undefined
  let previous = ''
  let width = 0
  for (const line of outsideFences(markdown).lines) {
    const cells = cellsOf(line)
    if (!line.includes('|')) open = undefined
    else if (open) open.even &&= cells.length === width
    else if (previous.includes('|') && cells.every((cell) => /^:?-+:?$/.test(cell.trim()))) {
      width = cellsOf(previous).length
      open = { header: previous.trim(), even: cells.length === width }
      tables.push(open)
    }
    previous = line
  }
  return tables
}

/** The sections under headings below the title. Each runs to the next heading that is no deeper. */
export function sectionsIn(markdown: string): { heading: string; body: string }[] {
  const lines = markdown.split(/\r?\n/)
  const outside = new Set(outsideFences(markdown).lines)
  const headings = lines
    .flatMap((line, at) => (/^#{2,6} /.test(line) && outside.has(line) ? { line, at, depth: line.indexOf(' ') } : []))
    .slice(0, MOST_SECTIONS)
  return headings.map(({ line, at, depth }) => {
    const end = headings.find((next) => next.at > at && next.depth <= depth)?.at
    return { heading: line.slice(depth + 1), body: lines.slice(at + 1, end).join('\n') }
  })
}

function wordPairs(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`))
}

/** The share of the prose's pairs of words that the markdown has. Single words would match any page of one site. */
export function coverage(prose: string, markdown: string): number {
  const wanted = wordPairs(prose)
  const found = wordPairs(markdown.replace(/\]\([^()\s]*\)/g, ' '))
  return wanted.size === 0 ? 0 : wanted.intersection(found).size / wanted.size
}
