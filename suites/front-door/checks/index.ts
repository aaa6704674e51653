import type { Check } from '../check.ts'
import { api } from './api.ts'
import { apiDesign } from './api-design.ts'
import { authenticate } from './authenticate.ts'
import { credentials } from './credentials.ts'
import { discover } from './discover.ts'
import { headers } from './headers.ts'
import { markup } from './markup.ts'
import { mcp } from './mcp.ts'
import { payments } from './payments.ts'
import { pointers } from './pointers.ts'
import { protocols } from './protocols.ts'
import { reach } from './reach.ts'
import { read } from './read.ts'

/** The groups in which nothing is scored. */
export const UNSCORED_GROUPS: Check[] = [headers, markup, pointers, apiDesign, credentials, mcp, payments].flat()

/** In the order in which they are shown. */
export const CHECKS: Check[] = [reach, discover, read, api, authenticate, protocols, UNSCORED_GROUPS].flat()
