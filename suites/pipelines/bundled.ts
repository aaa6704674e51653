import { adjusted } from './adjust.ts'
import { bundledFiles } from './bundled-project.ts'
import { declarePipeline } from './declare.ts'
import { listTasks, type Pipeline } from './definition.ts'
import type { RepositorySource } from './repository-source.ts'

export { MODULES } from './bundled-project.ts'

/** Input for `git fast-import`. Its author and date are fixed, so the commit is the same in every sandbox. */
function history(): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`
  const files = Object.entries(bundledFiles()).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`)
  return `commit refs/heads/pinned\ncommitter Bench <bench@example.invalid> 1700000000 +0000\n${data('Bundled project\n')}${files.join('')}`
}

/** The repository is made in the sandbox, so the runner needs no git. */
const origin: RepositorySource = {
  kind: 'folder',
  capabilities: [],
  async locate(sandbox, env) {
    await sandbox.writeFile('bundled.history', history())
    const { stdout } = await sandbox.run(
      `git init --quiet --bare bundled.git && cd bundled.git && git fast-import --quiet < ../bundled.history &&
git rev-parse pinned && pwd`,
      { env },
    )
    const [commit = '', folder] = stdout.split('\n')
    return { url: `file://${folder}`, commit }
  },
}

export function bundledPipeline({ install, tasks }: Pick<Pipeline, 'install' | 'tasks'>): void {
  declarePipeline(
    adjusted({ name: 'bundled', install, tasks: listTasks(tasks), offline: true, freeDiskGiB: 0.1 }),
    origin,
  )
}
