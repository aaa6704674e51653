import type { PinnedFile } from './contract.ts'
import { PROFILE_FILES, PROFILES_COMMIT } from './profile-files.ts'

export const PTS_VERSION = '10.8.4'

export const RELEASE: PinnedFile = {
  name: `phoronix-test-suite_${PTS_VERSION}_all.deb`,
  url: `https://github.com/phoronix-test-suite/phoronix-test-suite/releases/download/v${PTS_VERSION}/phoronix-test-suite_${PTS_VERSION}_all.deb`,
  sha256: 'be81f71fc0382a7725dc88f4a18f013d1c3f6939d440629231d392a11816feca',
}

const GITHUB_FILES = 'https://raw.githubusercontent.com'
const PHORONIX_FILES = 'http://www.phoronix-test-suite.com/benchmark-files'

/** Their names are their places in PTS's own folder. */
export function profileFiles(profile: keyof typeof PROFILE_FILES): PinnedFile[] {
  return Object.entries(PROFILE_FILES[profile]).map(([file, sha256]) => ({
    name: `test-profiles/pts/${profile}/${file}`,
    url: `${GITHUB_FILES}/phoronix-test-suite/test-profiles/${PROFILES_COMMIT}/pts/${profile}/${file}`,
    sha256,
  }))
}

/** The folder in which PTS looks before it downloads. */
export const CACHE = 'download-cache'

function source(url: string, sha256: string, file = url.slice(url.lastIndexOf('/') + 1)): PinnedFile {
  return { name: `${CACHE}/${file}`, url, sha256 }
}

/** As each profile's downloads.xml has them. */
export const SOURCES = {
  fio: source(
    'http://brick.kernel.dk/snaps/fio-3.36.tar.gz',
    '0a07354876ca4d23518f8aa88682f23866455bbd2ff2d0f055d6e4b72f156553',
  ),
  iperf: source(
    'https://downloads.es.net/pub/iperf/iperf-3.14.tar.gz',
    '723fcc430a027bc6952628fa2a3ac77584a1d0bd328275e573fc9b206c155004',
  ),
  postgresql: source(
    'http://ftp.postgresql.org/pub/source/v17.0/postgresql-17.0.tar.bz2',
    '7e276131c0fdd6b62588dbad9b3bb24b8c3498d5009328dba59af16e819109de',
  ),
  pybench: source(
    `${PHORONIX_FILES}/pybench-2018-02-16.tar.gz`,
    '851b5051b7e9c39cd118532071b9530ffb50a3767b7382d6dbb762531c1480e5',
  ),
  sqlite: source(
    `${PHORONIX_FILES}/sqlite-330-for-speedtest.tar.gz`,
    '7ce167db515e3ea48681a2cbcf62f454cdaa181a25b376d4123f532cfbe3e510',
  ),
  stream: source(
    `${PHORONIX_FILES}/stream-2013-01-17.tar.bz2`,
    'c4d82d3a5dc08633c1feaf2d10c82857d10868b591e2fbff1d3edff8e9e1cf83',
  ),
  webTooling: source(
    'https://github.com/v8/web-tooling-benchmark/archive/v0.5.3.tar.gz',
    '5d09d6f3eb19c02d9e858079efb0bd1b7303a5878f83462e6ddb93f21a1635c0',
    'web-tooling-benchmark-0.5.3.tar.gz',
  ),
}

/** The one package that web tooling's lockfile takes from GitHub, at the commit that it names. */
export const RAW_LOADER: PinnedFile[] = Object.entries({
  'index.js': 'ad93e1278584c724443cd13b6141ba8c3b06180af9017d9aaed2175876cacb47',
  'package.json': '8004f5ecf3b3ba80b43ccad325a3568fa0e8ad0008893c0d88cc7f0ddd39d548',
}).map(([file, sha256]) =>
  source(
    `${GITHUB_FILES}/bmeurer/raw-loader/ce9ae1a99f04d87ae78d9066efcede7fe5091a9b/${file}`,
    sha256,
    `raw-loader/${file}`,
  ),
)
