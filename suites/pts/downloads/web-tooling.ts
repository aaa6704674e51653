import { homedir } from 'node:os'
import { join } from 'node:path'
import { sh } from '../../../support/quoting.ts'
import type { PackedFile, Workbench } from './contract.ts'
import { type InstallStep, withStep } from './install-step.ts'
import { CACHE, SOURCES } from './pins.ts'

export const PACKAGE = 'web-tooling-benchmark'
export const PACKAGE_VERSION = '0.5.3'
export const PACKAGE_INTEGRITY =
  'sha512-jE31Vh17e+QLwogMbZf5fOIFtqvwu+ctEicwSZbdJcQpPDVg9Sktn79qSXBaRpyjCsnzp3J534oB4iUVXAurOg=='

/** The direct engine's install, into `web-tooling`. */
export function npmArguments(registry: string | undefined): string[] {
  const options = ['--ignore-scripts', '--no-audit', '--no-fund', '--package-lock']
  const from = registry ? ['--registry', registry] : []
  return ['install', '--prefix', 'web-tooling', ...options, ...from, `${PACKAGE}@${PACKAGE_VERSION}`]
}

/** It is all JavaScript, so an install on the runner suits any sandbox. */
export const INSTALLED_PACKAGE: PackedFile = {
  name: 'direct/web-tooling.tar.gz',
  tools: ['npm', 'tar'],
  async pack(path, { $, mirrors }) {
    await $`npm ${npmArguments(mirrors.npm)}`
    await $`grep -qF ${PACKAGE_INTEGRITY} web-tooling/package-lock.json || { echo 'The package does not have the pinned checksum.' >&2; exit 1; }`
    await $`tar -czf ${path} web-tooling`
  },
}

/** npm would ask codeload.github.com for raw-loader, whatever mirror git has. */
export const NPM_INSTALL: InstallStep = {
  line: 'npm install',
  script: `packages="$PTS_DOWNLOAD_CACHE/web-tooling-packages.tar.gz"
if [ -f "$packages" ]; then tar -xozf "$packages" && npm run postinstall; return; fi
tar -czf raw-loader.tgz -C "$PTS_DOWNLOAD_CACHE" raw-loader || return
for file in package.json package-lock.json; do
  sed 's|"github:bmeurer/raw-loader#[0-9a-z]*"|"file:raw-loader.tgz"|' $file > edited && mv edited $file || return
done
npm install --include=dev --no-audit --no-fund`,
}

/** Runs the profile's installer as far as npm's downloads, and none of the packages' own scripts. */
async function installPackages({ $, folder, mirrors }: Workbench): Promise<void> {
  const installer = join(folder, 'test-profiles/pts/node-web-tooling-1.0.1/install.sh')
  const registry = mirrors.npm ? [`--registry=${mirrors.npm}`] : []
  // The installer writes to its home, while npm needs the user's for its settings.
  const npm = sh`npm() { HOME=${homedir()} command npm "$@" --ignore-scripts ${registry}; }`
  await $`cp -R ${join(folder, SOURCES.webTooling.name)} ${join(folder, CACHE, 'raw-loader')} .`
  await $`{ printf '%s\\n' ${npm}; sh -c ${withStep(NPM_INSTALL, installer)}; } > install.sh`
  await $`HOME="$PWD" PTS_DOWNLOAD_CACHE="$PWD" sh install.sh; exit "$(cat install-exit-status)"`
}

/** The installed tree, since even with a full cache npm asks the registry about a lockfile this old. */
export const PROFILE_PACKAGES: PackedFile = {
  name: `${CACHE}/web-tooling-packages.tar.gz`,
  tools: ['npm', 'tar', 'patch'],
  async pack(path, workbench) {
    await installPackages(workbench)
    await workbench.$`tar -czf ${path} -C ${PACKAGE}-${PACKAGE_VERSION} node_modules`
  },
}
