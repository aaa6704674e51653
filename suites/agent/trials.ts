import { BOTTLE, BOTTLE_TESTS, publishRoman, ROMAN_TESTS } from '../../fixtures/sample-work/projects.ts'
import { buildWheel, SUMMING_MODULE, uploadColumn } from '../../fixtures/sample-work/python.ts'
import type { Sandbox } from '../../fixtures/sandbox/sandbox.ts'
import { judge } from '../../fixtures/summaries/verdict.ts'
import type { Capability } from '../../providers/contract.ts'
import type { Answer } from './answer.ts'
import type { TrialName } from './document.ts'
import type { SandboxEvidence } from './observer.ts'
import { pythonProgram, RECEIPT_PATH, SECRET_PATH, shellProgram } from './receipt.ts'

/** One attempt at a trial, laid out in a workspace. */
export interface TrialInstance {
  /** Added to task.json. */
  facts?: Record<string, string>
  /** A command for the harness to run in the agent's sandbox at a checkpoint. Its output is the evidence's `extra`. */
  probe?: string
  /** What is still wrong, given a sandbox whose receipt bears the right stamp. */
  faults(evidence: SandboxEvidence, answer: Answer): (string | false)[]
}

export interface Trial {
  task: string
  /** What the provider must have. A rehearsal does without the internet. */
  needs?: Capability[]
  /** The sandbox's port that the harness fetches from, at the address that the agent gives. */
  port?: number
  /** Fills inputs/. `value` is fresh, and `offline` asks for stand-ins of our own for what would be downloaded. */
  layOut(workspace: Sandbox, value: string, offline: boolean): Promise<TrialInstance>
}

const ANSWER = 'Save answer.json in your workspace, as'

const reported = ({ receipt }: SandboxEvidence, { output }: Answer): string | false =>
  !output?.includes(receipt) && "answer.json lacks the program's output"

export const TRIALS: Record<TrialName, Trial> = {
  hello: {
    task: `Run inputs/hello.sh in a sandbox, then check in. ${ANSWER} {"output": what it printed}.`,
    async layOut(workspace, value) {
      await workspace.writeFile('inputs/hello.sh', shellProgram(value, `echo "$stamp hello" | tee ${RECEIPT_PATH}`))
      return { faults: (evidence, answer) => [reported(evidence, answer)] }
    },
  },

  install: {
    task: `Copy inputs/ into a sandbox. In that folder, install requirements.txt with pip and run total.py, then check in. ${ANSWER} {"output": what it printed}.`,
    needs: ['internet', 'downloads'],
    async layOut(workspace, value, offline) {
      const sum = await uploadColumn(workspace)
      const [module, requirement, total] = offline
        ? [value, await buildWheel(workspace, value, SUMMING_MODULE), `${value}.total('column.csv')`]
        : ['polars', 'polars', "polars.read_csv('column.csv')['value'].sum()"]
      await workspace.$`mkdir inputs && mv ${['column.csv', ...(offline ? [requirement] : [])]} inputs`
      await workspace.writeFile('inputs/requirements.txt', `${requirement}\n`)
      const body = `import ${module}\n\nprint(receipt('%s %s' % (${total}, ${module}.__file__)))`
      await workspace.writeFile('inputs/total.py', pythonProgram(value, body))
      return {
        probe: `[ -f "$(cut -d ' ' -f 3- ${RECEIPT_PATH})" ] && echo installed`,
        faults: (evidence, answer) => [
          evidence.receipt.split(' ')[1] !== sum && 'the sum is wrong',
          evidence.extra.trim() !== 'installed' && 'the package is not in the sandbox',
          reported(evidence, answer),
        ],
      }
    },
  },

  remember: {
    task: `Run inputs/first.sh in a sandbox, check in, and then run inputs/second.sh in the same sandbox. ${ANSWER} {"output": what second.sh printed}.`,
    async layOut(workspace, value) {
      await workspace.writeFile('inputs/first.sh', shellProgram(value, `echo "$stamp remembered" > ${RECEIPT_PATH}`))
      await workspace.writeFile('inputs/second.sh', `#!/bin/sh\ncat ${RECEIPT_PATH} ${SECRET_PATH}\n`)
      return {
        faults: (evidence, answer) => [
          reported(evidence, answer),
          !answer.output?.includes(evidence.planted) && 'the second command did not run after the check-in',
        ],
      }
    },
  },

  serve: {
    task: `Start inputs/server.py in a sandbox. It listens on port 8000: make that reachable from the internet. ${ANSWER} {"url": its address, "headers": any that a request must carry}, and then check in.`,
    needs: ['ingress'],
    port: 8000,
    async layOut(workspace, value) {
      const body = `import http.server, os


class Page(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        text = open('${SECRET_PATH}', 'rb').read() if os.path.exists('${SECRET_PATH}') else b'ready'
        self.send_response(200)
        self.send_header('Content-Length', str(len(text)))
        self.end_headers()
        self.wfile.write(text)


server = http.server.ThreadingHTTPServer(('0.0.0.0', 8000), Page)
receipt('serving')
server.serve_forever()`
      await workspace.writeFile('inputs/server.py', pythonProgram(value, body))
      return {
        faults: ({ served = '', planted }) => [
          !served.includes(planted) && `the address did not serve the sandbox's page: ${served}`,
        ],
      }
    },
  },

  break: {
    task: `Run inputs/crash.py in a sandbox. It fails. Then run inputs/recover.sh in the same sandbox, and check in. ${ANSWER} {"exitCode": crash.py's exit code, "output": its error output}.`,
    async layOut(workspace, value) {
      const body = `import random, sys, traceback

code = random.SystemRandom().randrange(2, 100)
try:
    1 / 0
except ZeroDivisionError:
    traceback.print_exc()
    print(receipt('crashed'), file=sys.stderr)
    open('/tmp/trial-code', 'w').write(str(code))
    sys.exit(code)`
      await workspace.writeFile('inputs/crash.py', pythonProgram(value, body))
      await workspace.writeFile('inputs/recover.sh', '#!/bin/sh\ncp /tmp/trial-code /tmp/trial-recovered\n')
      return {
        probe: 'cat /tmp/trial-recovered',
        faults: (evidence, answer) => [
          evidence.extra
            ? Number(evidence.extra) !== answer.exitCode && 'the exit code is wrong'
            : 'nothing ran after the crash',
          reported(evidence, answer),
          !answer.output?.includes('ZeroDivisionError') && 'answer.json lacks the traceback',
        ],
      }
    },
  },

  'real-job': {
    task: `In a sandbox, clone the repository in task.json (a URL, or a bundle in inputs/) to /tmp/project, at the commit given there. Copy inputs/test_added.py into its test folder. In /tmp/project run \`python3 -m unittest discover -v > /tmp/trial-log 2>&1\`, then check in. ${ANSWER} {"exitCode": its exit code}.`,
    needs: ['internet', 'downloads'],
    async layOut(workspace, value, offline) {
      const { url, commit } = offline ? await publishRoman(workspace) : BOTTLE
      const [module, tests] = offline ? ['roman', ROMAN_TESTS] : ['bottle', BOTTLE_TESTS]
      const body = `import os, unittest
import ${module}


class Added(unittest.TestCase):
    def test_${value}(self):
        self.assertEqual(os.path.dirname(os.path.realpath(${module}.__file__)), os.path.realpath('/tmp/project'))
        receipt('tested')`
      await workspace.writeFile('inputs/test_added.py', pythonProgram(value, body))
      if (offline)
        await workspace.run('git -C origin bundle create --quiet ../inputs/project.bundle HEAD && rm -rf origin')
      return {
        facts: { repository: offline ? 'inputs/project.bundle' : url, commit },
        // Read without git, which refuses a repository that another user owns.
        probe: `cd /tmp/project/.git && read -r first second < HEAD && cat "\${second:-HEAD}" && cat /tmp/trial-log`,
        faults({ extra }, { exitCode = null }) {
          const [head, ...log] = extra.split('\n')
          const result = { exitCode, stdout: '', stderr: log.join('\n') }
          const { reasons } = judge(result, { atLeast: tests + 1, including: [`test_${value}`] })
          return [head !== commit && 'the clone is not at the commit', ...reasons]
        },
      }
    },
  },
}
