import { lstat, readdir, readFile, realpath, stat } from 'node:fs/promises'
import { homedir, hostname } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { projectRoots } from '../project-roots.ts'
import { isAccessible, runOnHost } from './host.ts'

/** What of the host a guest sees. All paths are the host's. */
export interface HostLayout {
  /** Top-level system folders. */
  folders: string[]
  /** Symbolic links that the guest gets too, such as /bin. */
  links: string[]
  /** Folders that the guest owns in its own view, so that it can add, replace and delete what is in them. */
  writable: string[]
  /** What the guest must not see, although it lies in a system folder. */
  hidden: HiddenPath[]
  /** Other file systems, mounted within the system folders. */
  submounts: HiddenPath[]
  devices: string[]
  /** The parts of /proc through which the host's uid 0 changes the kernel without needing a capability. */
  kernelControls: string[]
  hosts: string
}

export interface HiddenPath {
  path: string
  isFolder: boolean
}

const SYSTEM = ['/usr', '/etc', '/opt', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32']
const LINKS = ['/dev/fd', '/dev/stdin', '/dev/stdout', '/dev/stderr']
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty'].map((name) => `/dev/${name}`)
const KERNEL_CONTROLS = ['sys', 'sysrq-trigger', 'irq', 'bus', 'fs', 'acpi', 'scsi'].map((name) => `/proc/${name}`)
/** No guest would work with one of these hidden, even if it is some account's home. */
const ESSENTIAL = /^(\/usr(\/local)?)?(\/(s?bin|lib\w*|share|etc))?$/

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`)
}

async function filter(paths: string[], test: (path: string) => Promise<boolean>): Promise<string[]> {
  const passed = await Promise.all(paths.map((path) => test(path).catch(() => false)))
  return paths.filter((_, index) => passed[index])
}

/** A path and the folders above it, outermost first. */
function lineage(path: string): string[] {
  return path === '/' ? [] : [...lineage(dirname(path)), path]
}

async function isPublicFolder(path: string): Promise<boolean> {
  const found = await lstat(path)
  return found.isDirectory() && (found.mode & 0o005) === 0o005
}

async function publicFoldersIn(parents: string[]): Promise<string[]> {
  const paths = await Promise.all(parents.map(async (dir) => (await readdir(dir)).map((name) => join(dir, name))))
  return filter(paths.flat(), isPublicFolder)
}

async function writableFolders(): Promise<string[]> {
  const usr = await publicFoldersIn(['/usr'])
  const local = await publicFoldersIn(usr.filter((path) => path === '/usr/local'))
  const libraries = (await publicFoldersIn(local.filter((path) => path === '/usr/local/lib'))).filter((path) =>
    /\/(python[\d.]+|node_modules)$/.test(path),
  )
  const packages = await publicFoldersIn(libraries.filter((path) => path.includes('python')))
  return [...usr, ...local, ...libraries, ...packages.filter((path) => path.endsWith('-packages'))]
}

/** Hidden one by one as well, since one may be a link, or lie in a folder that no guest can do without. */
async function envFiles(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => ['.env'])
  return names.filter((name) => name.startsWith('.env')).map((name) => join(folder, name))
}

/** The runner may have been started outside the project, or in a subfolder of it or of a repository that holds it. */
async function projectPaths(): Promise<string[]> {
  const given = [process.cwd(), ...projectRoots].map((path) => resolve(path))
  const starts = [...given, ...(await Promise.all(given.map((path) => realpath(path).catch(() => path))))]
  const marked = await filter([...new Set(starts.flatMap(lineage))], async (folder) => {
    const marks = ['.env', '.env.local', '.git', 'package.json'].map((name) => isAccessible(join(folder, name)))
    return (await Promise.all(marks)).includes(true)
  })
  const folders = [...new Set([...starts, ...marked])]
  return [...folders, ...(await Promise.all(folders.map(envFiles))).flat()]
}

async function rootOnlyPaths(): Promise<string[]> {
  const find = 'find /etc ! -type l ! -perm -o=r -prune -print0 2>/dev/null || :'
  return (await runOnHost(['/bin/sh', '-c', find])).toString().split('\0').filter(Boolean)
}

/** Hiding a path recreates the folders above it in the open, so a private one among them is hidden instead. */
async function pathToHide(path: string): Promise<string> {
  const real = await realpath(path)
  const closed = await filter(lineage(real), async (above) => !(await isPublicFolder(above)))
  return closed[0] ?? real
}

async function outermost(paths: string[], folders: string[]): Promise<HiddenPath[]> {
  const inside = [...new Set(paths)].filter((path) => folders.some((folder) => isWithin(path, folder)))
  const outer = inside.filter((path) => !inside.some((other) => other !== path && isWithin(path, other)))
  const isFolder = await filter(outer, async (path) => (await stat(path)).isDirectory())
  return outer.map((path) => ({ path, isFolder: isFolder.includes(path) }))
}

async function mountPoints(): Promise<string[]> {
  const lines = (await readFile('/proc/self/mountinfo', 'utf8')).split('\n')
  return lines.map((line) =>
    (line.split(' ')[4] ?? '').replace(/\\(\d{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8))),
  )
}

async function secretPaths(stateDir: string, keepsRoot: boolean): Promise<string[]> {
  const found = await Promise.all([projectPaths(), keepsRoot ? rootOnlyPaths() : []])
  const secrets = await filter([homedir(), stateDir, ...found.flat()], (path) => isAccessible(path))
  return Promise.all(secrets.map(pathToHide))
}

/** `keepsRoot` says that the guest's uid is the runner's uid 0, which file permissions do not hold back. */
export async function surveyHost(stateDir: string, keepsRoot: boolean): Promise<HostLayout> {
  // All at once, since Vite is starting, and each answer waits for its turn.
  const [toHide, system, mounts, links, writable, devices, kernelControls, hosts] = await Promise.all([
    secretPaths(stateDir, keepsRoot),
    filter(SYSTEM, isPublicFolder),
    mountPoints(),
    filter([...SYSTEM, ...LINKS], async (path) => (await lstat(path)).isSymbolicLink()),
    writableFolders(),
    filter(DEVICES, (path) => isAccessible(path)),
    filter(keepsRoot ? KERNEL_CONTROLS : [], (path) => isAccessible(path)),
    readFile('/etc/hosts', 'utf8').catch(() => ''),
  ])
  const folders = system.filter((folder) => ESSENTIAL.test(folder) || !toHide.includes(folder))
  const [hidden, submounts] = await Promise.all([
    outermost(
      toHide.filter((path) => !ESSENTIAL.test(path)),
      folders,
    ),
    outermost(
      mounts.filter((path) => !folders.includes(path)),
      folders,
    ),
  ])
  return {
    folders,
    hidden,
    links,
    writable: writable.filter((path) => !hidden.some((secret) => isWithin(path, secret.path))),
    submounts,
    devices,
    kernelControls,
    hosts: `127.0.0.1 localhost ${hostname()}\n${hosts}`,
  }
}
