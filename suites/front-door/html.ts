import { type Handler, Parser } from 'htmlparser2'
import { isPage, type Link, linkFrom, type Reply } from './reply.ts'

export interface Html {
  title: string
  heading: string
  /** The text that a reader would call the page: that of `main` if there is one, without menus or scripts. */
  prose: string
  /** The elements that some check reads. `aside` marks one in a menu, a footer or the like. */
  elements: { name: string; attributes: Record<string, string>; aside: boolean }[]
  /** The text of each JSON-LD script. */
  linkedData: string[]
}

const KEPT = new Set('a link meta base input form img main article h1 h2 h3 h4 h5 h6'.split(' '))
const NOT_PROSE = new Set('title script style noscript template svg nav footer aside button'.split(' '))
const INLINE = new Set('a b i em strong code span mark small sub sup kbd'.split(' '))

const DEEPEST = 512

type Visitor = Pick<Handler, 'onopentag' | 'onclosetag' | 'ontext'>

/** Stops at absurd nesting, on which the parser would take quadratic time. */
export function walk(source: string, visitor: Visitor, xmlMode = false): void {
  let depth = 0
  const bounded: Visitor = {
    ontext: visitor.ontext,
    onopentag(...tag) {
      if (++depth > DEEPEST) parser.pause()
      visitor.onopentag(...tag)
    },
    onclosetag(...tag) {
      depth--
      visitor.onclosetag(...tag)
    },
  }
  const parser = new Parser(bounded, { xmlMode })
  parser.end(source)
}

const parsed = new WeakMap<Reply, Html>()

function parse(source: string): Html {
  const text = { title: '', heading: '', main: '', body: '' }
  const elements: Html['elements'] = []
  const linkedData: string[] = []
  let inData = false
  const depth = { hidden: 0, main: 0, title: 0, h1: 0 }
  const seen = { title: false, h1: false }
  const add = (part: string): void => {
    if (inData) linkedData[linkedData.length - 1] += part
    if (depth.title && !seen.title) text.title += part
    if (depth.hidden) return
    if (depth.h1 && !seen.h1) text.heading += part
    if (depth.main) text.main += part
    text.body += part
  }
  const cross = (name: string, step: number): void => {
    if (NOT_PROSE.has(name)) depth.hidden += step
    if (name === 'main' || name === 'title' || name === 'h1') depth[name] += step
    if (step < 0 && (name === 'title' || name === 'h1')) seen[name] = true
    if (!INLINE.has(name)) add(' ')
  }
  walk(source, {
    onopentag(name, attributes) {
      if (KEPT.has(name) || attributes.role === 'main') elements.push({ name, attributes, aside: depth.hidden > 0 })
      cross(name, 1)
      inData = name === 'script' && attributes.type?.toLowerCase() === 'application/ld+json'
      if (inData) linkedData.push('')
    },
    onclosetag(name) {
      inData = false
      cross(name, -1)
    },
    ontext: add,
  })
  const tidy = (part: string): string => part.replace(/\s+/g, ' ').trim()
  return {
    title: tidy(text.title),
    heading: tidy(text.heading),
    prose: tidy(text.main) || tidy(text.body),
    elements,
    linkedData,
  }
}

/** A reply that is not HTML is all prose. */
export function htmlOf(reply: Reply): Html {
  const html =
    parsed.get(reply) ??
    (isPage(reply) ? parse(reply.text) : { title: '', heading: '', prose: reply.text, elements: [], linkedData: [] })
  parsed.set(reply, html)
  return html
}

export function attributesOf(reply: Reply, element: string): Record<string, string>[] {
  return htmlOf(reply).elements.flatMap(({ name, attributes }) => (name === element ? [attributes] : []))
}

/** The addresses that elements such as `a` give. A `base` element changes what they are relative to. */
export function hrefsOf(reply: Reply, element: string): (Link & { attributes: Record<string, string> })[] {
  const stated = attributesOf(reply, 'base').find(({ href }) => href !== undefined)?.href
  const base = URL.parse(stated ?? '', reply.url)?.href
  return attributesOf(reply, element).flatMap((attributes) =>
    attributes.href === undefined ? [] : { ...linkFrom(reply, attributes.href, base), attributes },
  )
}
