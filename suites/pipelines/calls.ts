/** Words that come before the program that does the work. */
const PREFIX =
  /^(\w+=.*|-.*|\d[\d.]*[smh]?|[!{}]|if|then|elif|else|while|until|do|env|exec|time|timeout|nice|sudo|xvfb-run)$/

/** Words that say nothing of a project's language. */
const NEUTRAL =
  /^(cd|export|set|echo|printf|test|\[|true|:|\.|source|exit|fi|done|for|mkdir|rm|cp|mv|cat|tee|grep|git)$/

/** The programs that a shell line starts, without their folders. It does not look into quotes or scripts. */
export function programsOf(line: string): string[] {
  const bare = line.replace(/\\\n/g, ' ').replace(/'[^']*'|"(\\.|[^"\\])*"|\d*[<>]+&?\s*[^\s;&|)]+/g, '')
  return bare.split(/[;&|()`\n]/).flatMap((command) => {
    const word = command.split(/\s+/).find((each) => each && !PREFIX.test(each))
    return word && !NEUTRAL.test(word) ? word.slice(word.lastIndexOf('/') + 1) : []
  })
}

/** Whether a shell line has the program's bare name anywhere, as it does when another program starts it. */
export function mentions(line: string, program: string): boolean {
  return new RegExp(`(^|[\\s;&|(])${program}([\\s;&|)]|$)`).test(line)
}
