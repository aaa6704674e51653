export interface RunloopOptions {
  /** Default: Runloop's, `x86_64`. */
  architecture?: 'x86_64' | 'arm64'
  /** Runs commands as root, in place of the image's ordinary user. */
  root?: boolean
  /** The account's plan, whose limits the run keeps to. Default: `trial`. */
  plan?: 'trial' | 'basic' | 'pro'
}
