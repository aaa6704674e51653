import { describeSize } from '../analysis/size.ts'
import { PREPARE_MS, withProvider } from '../providers/open.ts'
import { sizeWithin } from '../providers/within-quota.ts'
import { withDeadline } from '../support/deadline.ts'
import { print } from '../support/terminal.ts'
import { type GlobalFlags, providersNamed, readOptions } from './config.ts'

export default async function prepare(name: string, flags: GlobalFlags): Promise<boolean> {
  for (const { provider, sizing, notReady } of await providersNamed(await readOptions(flags), [name])) {
    if (notReady) throw new Error(notReady)
    const { image } = sizing
    // Starts take the default size, and work that uses the machine takes the profile's.
    for (const wanted of new Set([sizing.size, sizing.size ?? sizing.workSize])) {
      const { size, skip } = sizeWithin(provider, wanted)
      print(
        `${provider.name}: ${skip ?? `preparing ${image ?? 'the default image'} at ${size ? describeSize(size) : 'the default size'}`}`,
      )
      if (skip) continue
      await withProvider(provider, ({ connection }) =>
        withDeadline(PREPARE_MS, async (signal) => connection.prepare?.({ size, image, signal })),
      )
    }
    print(`${provider.name}: ready`)
  }
  return true
}
