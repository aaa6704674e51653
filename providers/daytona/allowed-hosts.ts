/** The part of daytonaio/sandbox-network-whitelist that serves packages and source, as of August 2026. */
export const ALLOWED_HOSTS: string[] = `
  registry.npmjs.org registry.npmjs.com nodejs.org deb.nodesource.com yarnpkg.com *.yarnpkg.com bun.sh *.bun.sh unpkg.com
  pypi.org pypi.python.org files.pythonhosted.org bootstrap.pypa.io astral.sh *.astral.sh repo.anaconda.com
  crates.io static.crates.io index.crates.io static.rust-lang.org sh.rustup.rs go.dev golang.org *.golang.org
  repo1.maven.org repo.maven.apache.org rubygems.org *.rubygems.org packagist.org *.packagist.org nuget.org *.nuget.org
  *.debian.org cdn-fastly.deb.debian.org *.ubuntu.com cache.nixos.org *.pkg.dev *.googleapis.com *.workers.dev
  github.com *.github.com *.githubusercontent.com gitlab.com *.gitlab.com bitbucket.org dev.azure.com *.dev.azure.com
  s3.amazonaws.com *.s3.amazonaws.com *.blob.core.windows.net *.r2.cloudflarestorage.com huggingface.co *.huggingface.co
`
  .trim()
  .split(/\s+/)
