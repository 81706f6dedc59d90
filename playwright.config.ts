import { defineConfig } from '@playwright/test'

/** One screen in depth each. With them, CI would take over fifteen minutes on two cores. */
const SCREENS =
  /[\\/](attack|campaign|cry-havoc-bands|echo-decks|every-\w+|failures|games|history|keyboard-\w+|npcs|post|roster|sharing|simulator|skirmish-\w+|tables|tracker)\.spec\.ts$/

/** CI runs it in the package. With the screens, it runs on the checkout's build. */
const MAIN_JOB = 'main-job.spec.ts'

// Every worker reads this file, and takes one of the virtual screens that scripts/e2e.ts has opened.
const displays = process.env.WORKER_DISPLAYS?.match(/\S+/g)
if (displays) process.env.DISPLAY = displays[Number(process.env.TEST_PARALLEL_INDEX ?? 0) % displays.length]

export default defineConfig<{ twin: boolean }>({
  testDir: 'tests/e2e',
  projects: [
    { name: 'packages', testMatch: ['*.package.ts', MAIN_JOB], use: { twin: true } },
    { name: 'e2e', testMatch: '*.spec.ts', testIgnore: [SCREENS, MAIN_JOB] },
    { name: 'screens', testMatch: [SCREENS, MAIN_JOB] },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 0, workers: 1 },
    { name: 'screenshots', testMatch: '*.shots.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
})
