import { UnmetNeed } from '../../../fixtures/failures.ts'
import { sh } from '../../../support/quoting.ts'
import type { SuiteSandbox } from '../contract.ts'
import type { PinnedFile } from '../downloads/contract.ts'
import { deliver } from '../downloads/deliver.ts'

/** The packaged launcher has its folder written into it. */
const RELOCATE = 's|export PTS_DIR=.*|export PTS_DIR=$(dirname "$0")|'

/** Unpacks the release into a folder, which needs no root, and returns its launcher. */
export async function unpackRelease(
  suiteSandbox: SuiteSandbox,
  suite: string,
  folder: string,
  release: PinnedFile,
): Promise<string> {
  const unpacker = await suiteSandbox.exec('command -v dpkg-deb || command -v ar')
  if (unpacker.exitCode !== 0)
    throw new UnmetNeed('The sandbox has neither dpkg-deb nor ar (Debian: binutils) to unpack PTS with.')
  await deliver(suiteSandbox.sandbox, { suite, files: [release], into: folder })

  const launcher = `${folder}/usr/share/phoronix-test-suite/phoronix-test-suite`
  await suiteSandbox.run(sh`set -e; cd ${folder}
if command -v dpkg-deb >/dev/null; then dpkg-deb -x ${release.name} .; else ar x ${release.name}; tar -xof data.tar*; fi
sed ${RELOCATE} usr/bin/phoronix-test-suite > ${launcher}; chmod +x ${launcher}`)
  return launcher
}
