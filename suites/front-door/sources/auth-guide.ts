import { find } from '../find.ts'
import { isText } from '../markdown.ts'
import { oncePerScan } from '../site.ts'

const CREDENTIAL = /\b(api[ _-]?keys?|tokens?|credentials?|oauth)\b/i
const OBTAINING = /\b(get|obtain|creat|generat|regist|request|issu|sign|log ?in)/i

export const authGuideOf = oncePerScan((site) =>
  find(site, 'auth.md', site.everywhere('/auth.md'), (reply) => {
    if (!isText(reply)) return 'is not markdown'
    return CREDENTIAL.test(reply.text) && OBTAINING.test(reply.text) ? {} : 'does not say how to get a credential'
  }),
)
