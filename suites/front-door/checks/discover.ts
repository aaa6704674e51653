import { all, type Check, fail, judgeSize, pass, passIfResponds, sample } from '../check.ts'
import { find } from '../find.ts'
import { isText } from '../markdown.ts'
import { linkFrom } from '../reply.ts'
import { llmsOf } from '../sources/llms.ts'
import { isDiscovery, relatedLinks } from '../sources/relations.ts'
import { sitemapOf } from '../sources/sitemap.ts'

const group = 'Discover'

const LINKS = 10

export const discover: Check[] = [
  {
    id: 'sitemap',
    group,
    weight: 1,
    async run(site) {
      const { value, reply } = await sitemapOf(site)
      return pass(`${reply.url} lists ${value.isIndex ? 'sitemaps' : 'pages'}: ${value.locations.length}.`, reply)
    },
  },
  {
    id: 'link-relations',
    group,
    weight: 1,
    async run(site) {
      const candidates = relatedLinks(site, isDiscovery)
      const what = 'api-catalog, service-desc, describedby or markdown alternate link'
      if (candidates.length === 0) return fail(`Neither home page has an ${what}.`, site.docs, site.home)
      const { reply } = await find(site, `working ${what}`, candidates, ({ text }) => (text.trim() ? {} : 'is empty'))
      return pass(`A home page points to ${reply.asked}, which loads.`, reply)
    },
  },
  {
    id: 'llms-txt',
    group,
    weight: 3,
    async run(site) {
      const { value, reply } = await llmsOf(site)
      if (!/^#[ \t]+\S/.test(reply.text.trimStart())) return fail(`${reply.url} does not open with an H1.`, reply)
      if (value.links.length === 0) return fail(`${reply.url} has no link.`, reply)
      return pass(`${reply.url} opens with an H1 and has links: ${value.links.length}.`, reply)
    },
  },
  {
    id: 'llms-links',
    group,
    weight: 2,
    async run(site) {
      const { value, reply } = await llmsOf(site)
      if (value.links.length === 0) return fail(`${reply.url} has no link.`, reply)
      const replies = await Promise.all(sample(value.links, LINKS).map((link) => site.load(link)))
      const parts = replies.map((each) => passIfResponds(each, [401, 405]))
      return all(parts, `${replies.length} of ${replies.length} sampled links load.`)
    },
  },
  {
    id: 'llms-size',
    group,
    weight: 1,
    async run(site) {
      const { reply } = await llmsOf(site)
      return judgeSize(reply, reply.text.length)
    },
  },
  {
    id: 'llms-full',
    group,
    weight: 0,
    async run(site) {
      const beside = linkFrom((await llmsOf(site)).reply, 'llms-full.txt')
      const { reply } = await find(site, 'llms-full.txt', [beside], (each) =>
        isText(each) ? {} : 'is empty, HTML or JSON',
      )
      return pass(`${reply.url} is text.`, reply)
    },
  },
]
