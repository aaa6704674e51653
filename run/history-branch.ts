import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { UsageError } from '../support/usage-error.ts'
import { fromVariable } from '../support/variables.ts'
import { RUN_FILE, readRun, runFilesIn } from './stored-runs.ts'

const MOST_TRIES = 20
const TIMEOUT_MS = 10 * 60_000
/** Git refuses to commit without one, and a CI machine has none. */
const IDENTITY = ['-c', 'user.name=sandbox-bench', '-c', 'user.email=sandbox-bench@localhost']

interface Tip {
  commit?: string
  /** Each file's line of `git ls-tree`, by its name. */
  files: Map<string, string>
}

/** The history as a branch of `origin` that holds nothing else. It never touches the checkout or its index. */
export class HistoryBranch {
  readonly name: string =
    fromVariable('HISTORY_BRANCH', z.string().regex(/^\w[\w./-]*$/, 'Expected a branch name')) ??
    'sandbox-bench-history'
  readonly #root: string

  constructor(root: string) {
    this.#root = root
  }

  /** Writes the runs that the folder lacks, of those that `wanted` names. Returns their paths. */
  pull(folder: string, wanted: (name: string) => boolean = () => true): string[] {
    const lacking = [...this.#fetch().files].filter(
      ([name]) => RUN_FILE.test(name) && wanted(name) && !existsSync(join(folder, name)),
    )
    mkdirSync(folder, { recursive: true })
    const blobs = this.#git(['cat-file', '--batch'], lacking.map(([, line]) => `${line.split(/\s/)[2]}\n`).join(''))
    let at = 0
    return lacking.map(([name]) => {
      // Each is a line that ends with its size, the content, and a line end.
      const start = blobs.indexOf('\n', at) + 1
      const end = start + Number(blobs.toString('utf8', at, start).split(' ')[2])
      writeFileAtomic.sync(join(folder, name), blobs.subarray(start, end))
      at = end + 1
      return join(folder, name)
    })
  }

  /** Adds the runs that the branch lacks, and removes none. If another job pushes first, it starts again from there. */
  async push(folder: string): Promise<number> {
    let tip = this.#fetch()
    for (let tries = 1; ; tries++) {
      const { commit, files } = tip
      const fresh = runFilesIn(folder).filter((path) => !files.has(basename(path)))
      if (fresh.length === 0) return 0
      // A file that cannot be read would stop every later night.
      for (const path of fresh) readRun(path)
      const blobs = this.#text(['hash-object', '-w', '--no-filters', '--stdin-paths'], `${fresh.join('\n')}\n`).split(
        '\n',
      )
      const lines = [...files.values(), ...fresh.map((path, index) => `100644 blob ${blobs[index]}\t${basename(path)}`)]
      const tree = this.#text(['mktree', '-z'], lines.map((line) => `${line}\0`).join(''))
      const message = `Add ${fresh.length > 1 ? `${fresh.length} runs` : basename(fresh[0] as string)} [skip ci]`
      const next = this.#text([...IDENTITY, 'commit-tree', tree, ...(commit ? ['-p', commit] : []), '-m', message])
      try {
        this.#git(['push', '--no-verify', 'origin', `${next}:refs/heads/${this.name}`])
        return fresh.length
      } catch (error) {
        await sleep(1000 * Math.random())
        tip = this.#fetch()
        if (tip.commit === commit || tries === MOST_TRIES) throw error
      }
    }
  }

  #fetch(): Tip {
    const ref = `refs/heads/${this.name}`
    const listed = this.#text(['ls-remote', 'origin', ref]).split('\n')
    if (!listed.some((line) => line.endsWith(`\t${ref}`))) return { files: new Map() }
    const local = `refs/remotes/origin/${this.name}`
    this.#git(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', 'origin', `+${ref}:${local}`])
    const commit = this.#text(['rev-parse', local])
    const lines = this.#text(['ls-tree', '-z', '--full-tree', commit]).split('\0').filter(Boolean)
    const files = new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line]))
    if (files.has('package.json') || lines.some((line) => !line.startsWith('100644 blob')))
      throw new UsageError(
        `The branch ${this.name} holds more than a history. Name another in SANDBOX_BENCH_HISTORY_BRANCH.`,
      )
    return { commit, files }
  }

  #text(args: string[], input?: string): string {
    return this.#git(args, input).toString().trim()
  }

  #git(args: string[], input = ''): Buffer {
    const options = { cwd: this.#root, input, maxBuffer: Number.POSITIVE_INFINITY, timeout: TIMEOUT_MS }
    const { status, stdout, stderr, error } = spawnSync('git', args, options)
    if (status === 0) return stdout
    throw new Error(`Cannot reach the branch ${this.name} of origin: ${error?.message ?? stderr.toString().trim()}`)
  }
}
