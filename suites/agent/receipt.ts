import { quote } from '../../support/quoting.ts'

/** Where a trial's program leaves its receipt, and where the harness leaves a secret at a checkpoint. */
export const RECEIPT_PATH = '/tmp/trial-receipt'
export const SECRET_PATH = '/tmp/trial-planted'

/** Prints what tells one running machine, or one network namespace of it, from every other. */
export const MACHINE_ID_COMMAND =
  'echo "$(cat /proc/sys/kernel/random/boot_id 2>/dev/null)/$(readlink /proc/self/ns/net)"'

/** A stamp ties an attempt's fresh value to the place where a program ran. */
export function stampOf(value: string, place: string): string {
  return `${value}@${place}`
}

/** A shell script with the stamp in `$stamp`. */
export function shellProgram(value: string, body: string): string {
  return `#!/bin/sh\nstamp=${quote(stampOf(value, ''))}$(${MACHINE_ID_COMMAND})\n${body}\n`
}

/** A Python program with `receipt(text)`, which writes the stamped text and returns it. */
export function pythonProgram(value: string, body: string): string {
  return `import subprocess


def receipt(text):
    place = subprocess.check_output(${JSON.stringify(MACHINE_ID_COMMAND)}, shell=True, text=True).strip()
    line = '${stampOf(value, '')}%s %s' % (place, text)
    with open('${RECEIPT_PATH}', 'w') as file:
        file.write(line)
    return line


${body}
`
}
