import type { Ecosystem } from './ecosystem.ts'

/** No variable can replace crates.io. */
const replacement = (mirror: string): string => `[source.crates-io]
replace-with = "sandbox-bench-mirror"

[source.sandbox-bench-mirror]
registry = ${JSON.stringify(`sparse+${mirror}/`)}
`

export const rust: Ecosystem = {
  programs: /^(cargo|rustc|rustup|rustfmt)$/,
  markers: ['Cargo.toml'],
  sought: ['Cargo.lock'],
  read: [],
  setup: (checkout) => ({
    install: checkout.has('Cargo.toml') ? `cargo fetch${checkout.has('Cargo.lock') ? ' --locked' : ''}` : undefined,
    // rustc links with the C compiler.
    tools: ['cargo', 'cc'],
    mirror: 'cargo',
    async prepare({ workspace, run, env }) {
      // This is when rustup installs what rust-toolchain.toml names.
      await run("getting Rust's toolchain", 'cargo --version', { cwd: workspace.project, env })
    },
    async redirect({ sandbox, workspace }, mirror) {
      // Above the checkout, where no reset reaches it and the repository's own settings still win.
      await sandbox.writeFile(`${workspace.root}/.cargo/config.toml`, replacement(mirror))
      return {}
    },
    caches: ['echo "$CARGO_HOME/registry"; echo "$CARGO_HOME/git"'],
    versions: { rust: 'rustc --version' },
  }),
}
