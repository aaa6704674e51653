import type { Sandbox } from '@daytonaio/sdk'
import { sh } from '../../support/quoting.ts'
import { ProviderError } from '../errors.ts'

/** The daemon starts a relative path from exec's working directory, makes the folder, and trims the path's ends. */
export async function upload({ fs, process }: Sandbox, path: string, data: Uint8Array): Promise<void> {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength)
  const target = path.startsWith('/') ? path : `./${path}`
  if (target === target.trimEnd()) return fs.uploadFile(bytes, target)
  const part = `${target}.part`
  await fs.uploadFile(bytes, part)
  const { exitCode, result } = await process.executeCommand(sh`mv -f ${part} ${target}`)
  if (exitCode !== 0) throw new ProviderError('other', `${path} could not be written: ${result}`)
}
