// Which folder may import which, as ESLint configurations. Plain JavaScript, since ESLint loads it.
import { readdirSync } from 'node:fs'

/** No clock, no randomness and no platform. */
export const PURE = ['src/core/**', 'src/echo/rules/**', 'src/simulator/rules/**', 'src/games/*/rules/**']

/** A feature may import those before it. */
const FEATURES = [
  ...['workspace', 'catalogue', 'vault', 'export', 'print', 'post', 'dice', 'reference', 'library'],
  ...[
    'help',
    'cast',
    'search',
    'map',
    'notes',
    'import',
    'fight',
    'campaign',
    'character',
    'roster',
    'miniatures',
  ],
].map((name) => `ui/features/${name}`)

// Each list holds all that its layer may import.
const RULES = ['core', 'echo/rules', 'simulator/rules']
const LOCALES = [...RULES, 'locales', 'echo/locales']
const FORMATS = [...LOCALES, 'formats']
const PRINT = [...FORMATS, 'print', 'echo/print']
const KIT = [...FORMATS, 'host/commands', 'ui/kit']
const WINDOW = [...PRINT, 'storage', 'host', 'ui/kit']
const SCREENS = [...WINDOW, ...FEATURES, 'echo/ui', 'simulator/ui']
const NODE = [...PRINT, 'vault', 'node']

/** @type {Record<string, string[]>} */
const SHARED = {
  'src/core': ['core'],
  'src/locales': LOCALES,
  'src/formats': FORMATS,
  'src/print': PRINT,
  'src/storage': [...FORMATS, 'storage'],
  'src/vault': [...FORMATS, 'vault'],
  'src/host': [...PRINT, 'vault', 'host'],
  'src/node': NODE,
  'src/cli': [...NODE, 'cli'],
  electron: [...NODE, 'host'],
  'src/echo/rules': ['core', 'echo/rules'],
  'src/simulator/rules': RULES,
  'src/simulator/ui': SCREENS,
  'src/echo/locales': LOCALES,
  'src/echo/print': PRINT,
  'src/echo/ui': SCREENS,
  'src/games': [...LOCALES, 'games/register'],
  'src/ui': [...SCREENS, 'ui/shell'],
  'src/ui/pocket': [...SCREENS, 'ui/shell'],
  'src/ui/kit': KIT,
  // So a feature that is not in the list can import no other.
  'src/ui/features': WINDOW,
  ...Object.fromEntries(
    FEATURES.map((name, rank) => [`src/${name}`, [...WINDOW, ...FEATURES.slice(0, rank + 1)]]),
  ),
}

/** Each folder of a game, with the shared layers and the game's own folders that it may import. */
const GAME = {
  rules: [RULES, ['rules']],
  locales: [LOCALES, ['locales']],
  formats: [FORMATS, ['rules', 'formats']],
  print: [PRINT, ['rules', 'print']],
  ui: [SCREENS, ['rules', 'locales', 'ui']],
}

/** Only a program's entry imports the registry, which brings the games. */
const ENTRIES = [
  'src/ui/main.ts',
  'src/ui/pocket/main.ts',
  'src/cli/program.ts',
  'src/host/browser-pdf-worker.ts',
  'electron/main.ts',
  'electron/pdf-worker.ts',
]

/** Packages that tie code to a platform, and where they may be used. */
const PLATFORMS = [
  { regex: '^(vue|vue-router|pinia|reka-ui|@vueuse/.*)$', where: /\/ui(\/|$)/, name: 'the window' },
  { regex: '^pinia$', where: /^(?!src\/ui\/kit)/, name: 'code outside the kit' },
  { regex: '^dexie$', where: /^src\/storage/, name: 'src/storage' },
  { regex: '^electron$', where: /^electron/, name: 'electron/' },
  { regex: '^node:', where: /^(electron|src\/cli|src\/node)/, name: 'electron/, src/cli and src/node' },
]

/** @type {(place: string, allowed: string[], exactly?: string) => import('eslint').Linter.Config} */
function mayImport(place, allowed, exactly) {
  const outside = `^@\\/(?!(${allowed.join('|').replaceAll('/', '\\/')})(\\/|$)${exactly ? `|${exactly}$` : ''})`
  const message = `${place} may import only ${allowed.join(', ')}.`
  const patterns = [
    { regex: outside, message },
    { regex: '^\\.\\./(?!.*package\\.json$)', message: 'Leave a folder through the @/ alias.' },
    ...PLATFORMS.filter(({ where }) => !where.test(place)).map(({ regex, name }) => ({
      regex,
      message: `Only ${name} may use this package.`,
    })),
  ]
  return {
    files: [place.endsWith('.ts') ? place : `${place}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      // The rule above does not see `import()`.
      'no-restricted-syntax': ['error', { selector: `ImportExpression[source.value=/${outside}/]`, message }],
    },
  }
}

const games = readdirSync(new URL('../src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `games/${name}`)

/** A later one replaces an earlier one, so the narrower folders come last. */
export const boundaries = [
  ...Object.entries(SHARED).map(([folder, allowed]) => mayImport(folder, allowed)),
  ...games.flatMap((game) =>
    Object.entries(GAME).map(([folder, [shared = [], own = []]]) =>
      mayImport(`src/${game}/${folder}`, [...shared, ...own.map((name) => `${game}/${name}`)]),
    ),
  ),
  ...ENTRIES.map((file) => mayImport(file, SHARED[file.replace(/\/[^/]+$/, '')] ?? [], 'games')),
]
