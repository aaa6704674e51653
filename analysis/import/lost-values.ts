/** Why PTS has no value for a metric from a trial that ran well. */
export function whyLost(id: string): string {
  if (id.endsWith('.bandwidth'))
    return 'PTS lost the bandwidth: its fio profile cannot read GiB/s, which fio prints from about 10,000 MiB/s.'
  if (id.endsWith('.iops'))
    return 'PTS lost the IOPS: it discards a number equal to one that it has read, as IOPS and MiB/s are at 1 MB blocks.'
  return `PTS could not read ${id} from the tool's output.`
}
