// Each vendor's SDK as its quickstart uses it, pointed at a stand-in by `env`.

const VERCEL_ORIGIN = 'https://api.vercel.com/'

export const SDKS = {
  async e2b(env) {
    const { Sandbox } = await import('@e2b/code-interpreter')
    const access = { apiKey: env.E2B_API_KEY, apiUrl: env.E2B_API_URL, sandboxUrl: env.E2B_SANDBOX_URL }
    async function create() {
      const sandbox = await Sandbox.create('base', access)
      return {
        exec: async (command) => (await sandbox.commands.run(command)).stdout,
        write: (path, data) => sandbox.files.write(path, data.buffer),
        read: (path) => sandbox.files.read(path, { format: 'bytes' }),
        destroy: () => sandbox.kill(),
      }
    }
    return { create }
  },

  async daytona(env) {
    const { Daytona } = await import('@daytonaio/sdk')
    const client = new Daytona({ apiKey: env.DAYTONA_API_KEY, apiUrl: env.DAYTONA_API_URL })
    async function create() {
      const sandbox = await client.create()
      return {
        exec: async (command) => (await sandbox.process.executeCommand(command)).result,
        write: (path, data) => sandbox.fs.uploadFile(data, path),
        read: (path) => sandbox.fs.downloadFile(path),
        destroy: () => sandbox.delete(60, true),
      }
    }
    return { create, close: () => client[Symbol.asyncDispose]() }
  },

  async vercel(env) {
    const [{ Sandbox }, undici] = await Promise.all([import('@vercel/sandbox'), import('undici')])
    // The SDK has no setting for its address.
    function fetch(url, init) {
      if (!String(url).startsWith(VERCEL_ORIGIN)) throw new Error(`The SDK asked for ${url}.`)
      return undici.fetch(String(url).replace(VERCEL_ORIGIN, `${env.SANDBOX_BENCH_VERCEL_API_URL}/`), init)
    }
    const access = { token: env.VERCEL_TOKEN, teamId: env.VERCEL_TEAM_ID, projectId: env.VERCEL_PROJECT_ID, fetch }
    async function create() {
      const sandbox = await Sandbox.create({ ...access, persistent: false })
      return {
        exec: async (command) => (await sandbox.runCommand('sh', ['-c', command])).stdout(),
        write: (path, content) => sandbox.writeFiles([{ path, content }]),
        read: (path) => sandbox.readFileToBuffer({ path }),
        destroy: () => sandbox.delete(),
      }
    }
    return { create }
  },

  async modal(env) {
    const { ModalClient } = await import('modal')
    const client = new ModalClient({ tokenId: env.MODAL_TOKEN_ID, tokenSecret: env.MODAL_TOKEN_SECRET })
    if (client.profile.serverUrl !== env.MODAL_SERVER_URL) throw new Error('Put MODAL_SERVER_URL in process.env.')
    const app = await client.apps.fromName('bare', { createIfMissing: true })
    const image = await client.images.fromRegistry('node:24-bookworm').build(app)
    async function create() {
      const sandbox = await client.sandboxes.create(app, image)
      return {
        async exec(command) {
          const child = await sandbox.exec(['sh', '-c', command])
          return (await Promise.all([child.stdout.readText(), child.wait()]))[0]
        },
        write: (path, data) => sandbox.filesystem.writeBytes(data, path),
        read: (path) => sandbox.filesystem.readBytes(path),
        destroy: () => sandbox.terminate({ wait: true }).finally(() => sandbox.detach()),
      }
    }
    return { create, close: () => client.close() }
  },
}
