export const PROFILES = ['quick', 'full'] as const

export type Profile = (typeof PROFILES)[number]
