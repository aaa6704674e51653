import { PREPARE_MS, withProvider } from '../providers/open.ts'
import { withDeadline } from '../support/deadline.ts'
import { print } from '../support/terminal.ts'
import { type GlobalFlags, providersNamed, readOptions } from './config.ts'

export default async function prepare(name: string, flags: GlobalFlags): Promise<boolean> {
  for (const { provider, sizing, notReady } of await providersNamed(await readOptions(flags), [name])) {
    if (notReady) throw new Error(notReady)
    const { size, image } = sizing
    print(
      `${provider.name}: preparing ${image ?? 'the default image'} at ${size ? JSON.stringify(size) : 'the default size'}`,
    )
    await withProvider(provider, ({ connection }) =>
      withDeadline(PREPARE_MS, async (signal) => connection.prepare?.({ size, image, signal })),
    )
    print(`${provider.name}: ready`)
  }
  return true
}
