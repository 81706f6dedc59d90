import { defineConfig } from '@playwright/test'

/** One screen in depth each. With them, CI would take over fifteen minutes on two cores. */
const SCREENS =
  /[\\/](attack|campaign|cry-havoc-bands|echo-decks|failures|games|history|keyboard-\w+|npcs|post|roster|sharing|simulator|skirmish-sheet|tables|tracker)\.spec\.ts$/

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts', testIgnore: SCREENS },
    { name: 'screens', testMatch: SCREENS },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 0, workers: 1 },
    { name: 'screenshots', testMatch: '*.shots.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
})
