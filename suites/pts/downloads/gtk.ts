import type { PackedFile } from './contract.ts'
import type { InstallStep } from './install-step.ts'
import { CACHE } from './pins.ts'

export const GTK_URL = 'https://github.com/michaellarabel/gtk'

/** Those that the git profile's commands name. */
export const GTK_TAGS = ['2.24.0', '3.93.0', '3.22.11']

export const GTK_BUNDLE: PackedFile = {
  name: `${CACHE}/gtk.bundle`,
  tools: ['git'],
  async pack(path, { $, mirrors }) {
    const url = mirrors.git ? GTK_URL.replace('https://github.com', () => mirrors.git as string) : GTK_URL
    await $`GIT_TERMINAL_PROMPT=0 git clone --quiet --bare ${url} gtk`
    await $`git -C gtk rev-parse ${GTK_TAGS} --`
    await $`git -C gtk bundle create --quiet ${path} HEAD --branches --tags`
  },
}

export const CLONE_GTK: InstallStep = {
  line: `git clone ${GTK_URL}`,
  script: `bundle="$PTS_DOWNLOAD_CACHE/gtk.bundle"
if [ -f "$bundle" ]; then git clone "$bundle" gtk && rm "$bundle"; return; fi
for pause in 0 2 4; do sleep $pause; GIT_TERMINAL_PROMPT=0 git clone ${GTK_URL} && return; done`,
}
