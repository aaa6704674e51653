import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { project, scratch } from '../support/project.ts'

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  })

export function bareRepository() {
  const origin = join(scratch(), 'origin.git')
  git('.', 'init', '--bare', '--initial-branch=main', origin)
  return origin
}

/** A project whose origin is that repository, with what has been committed to it. */
export function checkoutOf(origin, settings) {
  const p = project(settings)
  git(p.root, 'init', '--initial-branch=main')
  git(p.root, 'remote', 'add', 'origin', origin)
  if (git(origin, 'branch', '--list', 'main')) git(p.root, 'pull', 'origin', 'main')
  return p
}

export const nightsIn = (origin) => git(origin, 'ls-tree', '--name-only', 'sandbox-bench-history').trim().split('\n')
