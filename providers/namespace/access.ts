import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { epochMs } from '../../support/clock.ts'
import { keepSecret } from '../../support/redaction.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { Env, EnvRequirement } from '../contract.ts'
import { headerSafe, requireVariables, standInAddress } from '../kit/access.ts'

export const ORIGIN_VARIABLE = 'SANDBOX_BENCH_NAMESPACE_API_URL'
export const VARIABLES: readonly EnvRequirement[] = [['NSC_TOKEN_FILE', 'NSC_TOKEN']]

export interface Access {
  token: string
  origin: string
}

const GRANT = '{"resource_type":"instance","resource_id":"*","actions":["create","get","list","wait","exec","destroy"]}'
const RENEW = `Make one with \`nsc token create --name NAME --expires_in 720h --grant '${GRANT}' --token_file FILE\`.`

const fileSchema = z.object({ bearer_token: z.string().trim().min(1) })
const claimsSchema = z.object({ exp: z.number().positive() })

/** Drops the parser's error, which would quote the text. */
function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** PowerShell and Notepad write UTF-16, or a byte order mark, which the decoder drops. */
function textOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 2)
  const encoding = /^(fffe|..00)/.test(start) ? 'utf-16le' : /^(feff|00)/.test(start) ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding).decode(bytes)
}

function tokenInFile(path: string): string {
  const unusable = (problem: string): UsageError =>
    new UsageError(`The file that NSC_TOKEN_FILE names ${problem}. ${RENEW}`)
  let bytes: Buffer
  try {
    bytes = readFileSync(path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw unusable(code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`)
  }
  const json = jsonIn(textOf(bytes))
  if (json === undefined) throw unusable('is not JSON')
  const token = fileSchema.safeParse(json).data?.bearer_token
  if (!token) throw unusable('has no "bearer_token"')
  return token
}

function tokenOf(env: Env): string {
  const path = env.NSC_TOKEN_FILE?.trim()
  const token = path ? tokenInFile(path) : (env.NSC_TOKEN?.trim() ?? '')
  keepSecret(token)
  const source = `The token in ${path ? 'NSC_TOKEN_FILE' : 'NSC_TOKEN'}`
  headerSafe(token, source)
  const claims = claimsSchema.safeParse(jsonIn(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString())).data
  if (claims && claims.exp * 1000 <= epochMs()) throw new UsageError(`${source} has expired. ${RENEW}`)
  return token
}

export function accessOf(env: Env, region = 'us'): Access {
  requireVariables(VARIABLES, env)
  const origin = standInAddress(env, ORIGIN_VARIABLE) ?? `https://${region}.compute.namespaceapis.com`
  return { token: tokenOf(env), origin }
}
