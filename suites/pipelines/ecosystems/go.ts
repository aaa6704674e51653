import { sh } from '../../../support/quoting.ts'
import type { Ecosystem } from './ecosystem.ts'

/** Go keeps a toolchain that go.mod asks for in the module cache, so the timed install would download it again. */
const keepToolchain = (root: string): string =>
  sh`folder=$(GOMODCACHE=${root}/go-toolchain GOFLAGS=-modcacherw go env GOROOT) || exit
case $folder in ${root}/go-toolchain/*) ln -sf "$folder"/bin/* ${root}/bin ;; esac`

export const go: Ecosystem = {
  programs: /^(go|gofmt|gotestsum|golangci-lint|staticcheck)$/,
  markers: ['go.mod', 'go.work'],
  sought: ['vendor/modules.txt'],
  read: [],
  setup: (checkout) => ({
    install:
      go.markers.some((file) => checkout.has(file)) && !checkout.has('vendor/modules.txt')
        ? 'go mod download'
        : undefined,
    tools: ['go'],
    mirror: 'go',
    async prepare({ workspace: { root, project }, run, env }) {
      await run("getting Go's toolchain", keepToolchain(root), { cwd: project, env })
    },
    // Unless the mirror relays the checksum database, Go would go round it. What go.sum lists is still checked.
    redirect: async () => ({ env: { GONOSUMDB: '*' } }),
    caches: ['go env GOMODCACHE GOCACHE'],
    versions: { go: 'go version' },
    writesToCheckout: true,
  }),
}
