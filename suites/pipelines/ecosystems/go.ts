import { sh } from '../../../support/quoting.ts'
import type { Ecosystem } from './ecosystem.ts'

/** Go keeps a toolchain that go.mod asks for in the module cache, so the timed install would download it again. */
const keepToolchain = (root: string): string =>
  sh`folder=$(GOMODCACHE=${root}/go-toolchain GOFLAGS=-modcacherw go env GOROOT) || exit
case $folder in ${root}/go-toolchain/*) ln -sf "$folder"/bin/* ${root}/bin ;; esac`

/** The pinned Go is built without a C compiler. Others use the image's, which cgo and `-race` need. */
const allowCgo = (root: string): string =>
  sh`if [ "$(go env CC)" = /dev/null ] && command -v cc; then for home in home skeleton; do
  GOENV=${root}/$home/.config/go/env go env -w CGO_ENABLED=1 CC=cc CXX=c++ || exit
done; fi`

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
      await run("getting Go's toolchain", `${keepToolchain(root)}\n${allowCgo(root)}`, { cwd: project, env })
    },
    // Unless the mirror relays the checksum database, Go would go round it. What go.sum lists is still checked.
    redirect: async () => ({ env: { GONOSUMDB: '*' } }),
    caches: ['go env GOMODCACHE GOCACHE'],
    versions: { go: 'go version' },
  }),
}
