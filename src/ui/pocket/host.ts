import type { Host } from '@/host/host'

/** Takes the place of `@/host` in a pocket sheet, which asks no more of its phone than this. @public */
export const host: Pick<Host, 'systemLanguages' | 'setAppearance'> = {
  systemLanguages: async () => [...navigator.languages],
  setAppearance: async () => undefined,
}
