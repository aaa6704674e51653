import ignore from 'ignore'

/** In order, since git cannot bring back a file whose folder is ignored. */
const RULES = [
  { line: '.env', path: '.env' },
  { line: '.env.local', path: '.env.local' },
  { line: '!/results/', path: 'results/' },
  { line: '/results/*', path: 'results/latest/run.json' },
  { line: '!/results/baselines/', path: 'results/baselines/' },
  { line: '!/results/baselines/**', path: 'results/baselines/run.json' },
  { line: '!/results/history/', path: 'results/history/' },
  { line: '!/results/history/**', path: 'results/history/run.json.gz' },
]

/** The lines that a .gitignore lacks for keys and results to be ignored, and baselines and history not. */
export function missingIgnores(text: string): string[] {
  const rules = ignore({ ignorecase: false }).add(text)
  const missing: string[] = []
  for (const { line, path } of RULES) {
    const wanted = !line.startsWith('!')
    if (rules.ignores(path) === wanted) continue
    rules.add(line)
    missing.push(line)
  }
  return missing
}
