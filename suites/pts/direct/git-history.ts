import { sh } from '../../../support/quoting.ts'

/** `commits` is a multiple of 40, and `lines` of 4. */
export interface History {
  commits: number
  files: number
  lines: number
}

/** Writes a fast-import stream. The first commit adds every file; each later one edits one, and every fifth file 0 too. */
const GENERATOR = String.raw`function emit(f,  l) {
  printf "M 100644 inline module%d/file%d.c\ndata <<END\n", f % 10, f
  for (l = 0; l < lines; l++)
    printf "%s value_%d_%d = %d;\n", (l % 4 ? "long" : "static int *"), f, l, ((f, l) in edited ? edited[f, l] : 0)
  print "END"
}
function edit(f, k) { edited[f, (k * 31 + int(k / files)) % lines] = k; emit(f) }
BEGIN {
  for (k = 1; k <= commits; k++) {
    printf "commit refs/heads/main\ncommitter Author%d <a@example.invalid> %d +0000\n", k % 4, 1000000000 + k * 3600
    printf "data <<END\n%s: change %d\nEND\n", (k % 5 ? "core" : "display"), k
    if (k == 1) for (f = 0; f < files; f++) emit(f)
    else edit(1 + (k * 7919) % (files - 1), k)
    if (k % 5 == 0) edit(0, k)
    if (k == 1) print "reset refs/tags/first\nfrom refs/heads/main"
    if (k == commits / 2) print "reset refs/tags/middle\nfrom refs/heads/main"
  }
  print "done"
}`

/** A shell line that makes the same packed repository everywhere. `--done` fails it if the generator stops early. */
export function generateCommand({ commits, files, lines }: History, folder: string): string {
  return sh`git init --quiet --template= ${folder} && cd ${folder} && git symbolic-ref HEAD refs/heads/main &&
awk -v commits=${commits} -v files=${files} -v lines=${lines} ${GENERATOR} | git fast-import --quiet --done &&
git -c pack.threads=1 repack -adfq && git reset --quiet --hard`
}
