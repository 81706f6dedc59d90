import type { Plugin } from 'vite'

const EMPTY = '\0no-screens'
const GAME_INDEX = /[\\/]games[\\/][^\\/]+[\\/]index\.ts$/

/** A game's index names its screens too, which a bundle with no window must not follow. */
export function withoutScreens(): Plugin {
  return {
    name: 'without-screens',
    enforce: 'pre',
    resolveId: (source, importer = '') =>
      GAME_INDEX.test(importer) && /^\.\/ui\b/.test(source) ? EMPTY : null,
    load: (id) => (id === EMPTY ? 'export {}' : null),
  }
}
