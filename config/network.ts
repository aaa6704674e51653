import { X509Certificate } from 'node:crypto'
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { keepLoginSecret } from '../providers/secrets.ts'
import { messageOf } from '../support/errors.ts'
import { keepSecret } from '../support/redaction.ts'
import { readTextFile } from '../support/text-file.ts'
import { UsageError } from '../support/usage-error.ts'
import { fromVariable, LIST, SWITCH } from '../support/variables.ts'

export interface Mirrors {
  /** An npm registry's URL. */
  npm?: string
  /** A package index's URL, or a folder of wheels on the runner. */
  pip?: string
  /** The URL of a Debian or Ubuntu archive: the folder that holds `dists`. */
  apt?: string
  /** A base URL, or a folder on the runner, that holds repositories as `owner/name`. */
  git?: string
  /** A URL in place of nodejs.org/dist, for Node's headers and builds. */
  node?: string
  /** The URL of a copy of the conda-forge channel, for the pinned toolchain. */
  conda?: string
  /** A Go module proxy's URL. */
  go?: string
  /** The URL of a sparse index of crates.io. */
  cargo?: string
  /** A URL, or a folder on the runner, that holds the Phoronix suites' downloads. */
  phoronix?: string
}

export interface NetworkOptions {
  /** Where sandboxes download from, in place of the public hosts. */
  mirrors?: Mirrors
  /** The URL of an HTTP proxy, for all of a sandbox's downloads. */
  proxy?: string
  /** Hosts and domains that sandboxes reach without the proxy. Their own loopback always is. */
  noProxy?: string[]
  /** PEM files of authorities that sandboxes also trust. `true` is the file that NODE_EXTRA_CA_CERTS names. */
  certificates?: boolean | string | string[]
}

/** How sandboxes reach what they download. */
export interface Network {
  mirrors: Mirrors
  proxy?: string
  noProxy: string[]
  /** PEM text. */
  certificates?: string
}

const URL_RULE = 'Expected a URL that starts with http:// or https://, with any password percent-encoded'

const text = z.string().min(1)
const url = z.url({ protocol: /^https?$/, error: URL_RULE })
const hosts = z.array(z.string().regex(/^[^\s,]+$/, 'Expected one host or domain'))

/** Those that are `text` may be a folder. */
const MIRRORS = { npm: url, pip: text, apt: url, git: text, node: url, conda: url, go: url, cargo: url, phoronix: text }

export const networkShape = {
  mirrors: z.strictObject(MIRRORS).partial().default({}),
  proxy: url.optional(),
  noProxy: hosts.default([]),
  certificates: z.union([z.boolean(), text, z.array(text)]).optional(),
}

/** Comes before any check, since an error shows the value, and a password may be what spoils a URL. */
export function keepPasswordsSecret(given: NetworkOptions | undefined): void {
  const variables = ['PROXY', ...Object.keys(MIRRORS).map((name) => `${name.toUpperCase()}_MIRROR`)]
  const addresses = [
    given?.proxy,
    ...Object.values(given?.mirrors ?? {}),
    ...variables.map((name) => fromVariable(name, text)),
  ]
  for (const address of addresses.map(String)) {
    keepLoginSecret(address)
    keepSecret(/^(?:[a-z+]+:\/\/)?[^:]*:(.*)@/i.exec(address)?.[1])
  }
}

function locateMirror(root: string, name: string, mirror: string): string {
  if (/^(?!file:)[a-z+]+:\/\//i.test(mirror) && URL.canParse(mirror)) return mirror
  const path = mirror.startsWith('file:') ? fileURLToPath(mirror) : resolve(root, mirror)
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  if (/:.*@/.test(mirror)) throw new UsageError(`sandboxBench: the ${name} mirror is not a URL. ${URL_RULE}.`)
  throw new UsageError(`sandboxBench: the ${name} mirror ${path} is neither a URL nor a folder that exists.`)
}

/** Only the certificates, so that a private key in the same file stays on the runner. */
function certificatesIn(path: string): string[] {
  const blocks = readTextFile(path).match(/-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g) ?? []
  if (blocks.length === 0) {
    throw new UsageError(
      `certificates: ${path} holds no PEM certificate. Convert a binary one with \`openssl x509 -inform der -in FILE\`.`,
    )
  }
  return blocks.map((block, index) => {
    try {
      return new X509Certificate(block.replace(/\s*\n\s*/g, '\n')).toString()
    } catch (error) {
      throw new UsageError(`certificates: number ${index + 1} in ${path} is damaged: ${messageOf(error)}`)
    }
  })
}

function readCertificates(given: NetworkOptions['certificates'], root: string): string | undefined {
  const files = given === true ? process.env.NODE_EXTRA_CA_CERTS : given
  if (given === true && !files)
    throw new UsageError('certificates: NODE_EXTRA_CA_CERTS is not set. Set it, or give the path of a PEM file.')
  const all = [files || []].flat().flatMap((file) => certificatesIn(resolve(root, file)))
  return [...new Set(all)].join('') || undefined
}

/** Lays the environment's variables over the options, and reads the files that they name. */
export function resolveNetwork(given: NetworkOptions, root: string): Network {
  const mirrors = Object.entries(MIRRORS).flatMap(([name, schema]) => {
    const mirror = fromVariable(`${name.toUpperCase()}_MIRROR`, schema) ?? given.mirrors?.[name as keyof Mirrors]
    return mirror ? [[name, locateMirror(root, name, mirror)]] : []
  })
  return {
    mirrors: Object.fromEntries(mirrors),
    proxy: fromVariable('PROXY', url) ?? given.proxy,
    noProxy: fromVariable('NO_PROXY', LIST) ?? given.noProxy ?? [],
    certificates: readCertificates(fromVariable('CERTIFICATES', z.union([SWITCH, text])) ?? given.certificates, root),
  }
}
