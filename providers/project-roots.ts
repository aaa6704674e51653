/** The folders of the projects whose providers this process has loaded. A sandbox on this machine must not see them. */
export const projectRoots = new Set<string>()
