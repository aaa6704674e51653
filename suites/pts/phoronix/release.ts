import { UnmetNeed } from '../../../fixtures/failures.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'

export const VERSION = '10.8.4'

export interface Release {
  url: string
  sha256: string
}

export const RELEASE: Release = {
  url: `https://github.com/phoronix-test-suite/phoronix-test-suite/releases/download/v${VERSION}/phoronix-test-suite_${VERSION}_all.deb`,
  sha256: 'be81f71fc0382a7725dc88f4a18f013d1c3f6939d440629231d392a11816feca',
}

/** The packaged launcher has its folder written into it. */
const RELOCATE = 's|export PTS_DIR=.*|export PTS_DIR=$(dirname "$0")|'

/** Unpacks the release into a folder, which needs no root, and returns its launcher. */
export async function unpackRelease(
  suiteSandbox: SuiteSandbox,
  folder: string,
  { url, sha256 }: Release,
): Promise<string> {
  const unpacker = await suiteSandbox.exec('command -v dpkg-deb || command -v ar')
  if (unpacker.exitCode !== 0)
    throw new UnmetNeed('The sandbox has neither dpkg-deb nor ar (Debian: binutils) to unpack PTS with.')
  const download = await suiteSandbox.exec(sh`set -e; mkdir -p ${folder}; cd ${folder}
if command -v curl >/dev/null; then curl -fsSL --retry 2 -o pts.deb ${url}
elif command -v wget >/dev/null; then wget -q -O pts.deb ${url}
else php -r 'exit((int) !copy($argv[1], "pts.deb"));' ${url}; fi
sha256sum pts.deb`)
  if (download.exitCode !== 0) throw new Error(`Could not download ${url}: ${download.stderr.trim()}`)
  const [found] = download.stdout.split(' ')
  if (found !== sha256) throw new Error(`${url} has the SHA-256 ${found}, and not ${sha256}. It was not unpacked.`)

  const launcher = `${folder}/usr/share/phoronix-test-suite/phoronix-test-suite`
  await suiteSandbox.run(sh`set -e; cd ${folder}
if command -v dpkg-deb >/dev/null; then dpkg-deb -x pts.deb .; else ar x pts.deb; tar -xof data.tar*; fi
sed ${RELOCATE} usr/bin/phoronix-test-suite > ${launcher}; chmod +x ${launcher}`)
  return launcher
}
