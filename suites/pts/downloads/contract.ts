import type { Shell } from 'zx/core'
import type { Mirrors } from '../../../config/network.ts'

/** A file whose bytes are known beforehand. */
export interface PinnedFile {
  /** Its path in a mirror. */
  name: string
  url: string
  sha256: string
}

export interface Workbench {
  /** Runs commands on the runner, in an empty folder. */
  $: Shell
  /** The mirror's folder, in which the suite's pinned files are already. */
  folder: string
  mirrors: Mirrors
}

/** What git or npm would download, in one file. No two packings have the same bytes, so `NAME.sha256` lies beside it. */
export interface PackedFile {
  name: string
  /** The programs that packing needs. */
  tools: string[]
  pack(path: string, workbench: Workbench): Promise<unknown>
}

export type Download = PinnedFile | PackedFile

export const isPinned = (file: Download): file is PinnedFile => 'sha256' in file
