import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Download, isPinned } from './contract.ts'

export async function sha256Of(path: string): Promise<string> {
  const digest = createHash('sha256')
  for await (const chunk of createReadStream(path)) digest.update(chunk)
  return digest.digest('hex')
}

/** Why a mirror's folder cannot give the file; `undefined` if it can. */
export async function faultIn(folder: string, file: Download): Promise<string | undefined> {
  const path = join(folder, file.name)
  if (!existsSync(path)) return `${file.name} is missing`
  if (!isPinned(file) && !existsSync(`${path}.sha256`)) return `${file.name}.sha256 is missing`
  const expected = isPinned(file) ? file.sha256 : (await readFile(`${path}.sha256`, 'utf8')).slice(0, 64)
  const found = await sha256Of(path)
  return found === expected ? undefined : `${file.name} has the SHA-256 ${found}, and not ${expected}`
}
