import type { Download } from './contract.ts'
import { GTK_BUNDLE } from './gtk.ts'
import { profileFiles, RAW_LOADER, SOURCES } from './pins.ts'
import { INSTALLED_PACKAGE, PROFILE_PACKAGES } from './web-tooling.ts'

/** By bench file: what the pts engine needs besides PTS itself. */
export const PROFILE_DOWNLOADS: Record<string, Download[]> = {
  fio: [...profileFiles('fio-2.1.0'), SOURCES.fio],
  git: [...profileFiles('git-1.1.0'), GTK_BUNDLE],
  hardlink: [],
  'iperf-loopback': [...profileFiles('iperf-1.2.0'), SOURCES.iperf],
  'iperf-wan': [],
  pgbench: [...profileFiles('pgbench-1.15.0'), SOURCES.postgresql],
  pybench: [...profileFiles('pybench-1.1.3'), SOURCES.pybench],
  sqlite: [...profileFiles('sqlite-speedtest-1.0.1'), SOURCES.sqlite],
  stream: [...profileFiles('stream-1.3.4'), SOURCES.stream],
  'web-tooling': [...profileFiles('node-web-tooling-1.0.1'), SOURCES.webTooling, ...RAW_LOADER, PROFILE_PACKAGES],
}

/** By bench file: what the direct engine needs if the image lacks the tool. */
export const DIRECT_DOWNLOADS: Record<string, Download[]> = {
  sqlite: [SOURCES.sqlite],
  'web-tooling': [INSTALLED_PACKAGE],
}
