import { defineConfig } from '@playwright/test'

/** It runs in the package as well as on the checkout's build. */
const MAIN_JOB = 'main-job.spec.ts'

// Every worker reads this file, and takes one of the virtual screens that scripts/e2e.ts has opened.
const displays = process.env.WORKER_DISPLAYS?.match(/\S+/g)
if (displays) process.env.DISPLAY = displays[Number(process.env.TEST_PARALLEL_INDEX ?? 0) % displays.length]

export default defineConfig<{ twin: boolean }>({
  testDir: 'tests/e2e',
  projects: [
    { name: 'packages', testMatch: ['*.package.ts', MAIN_JOB], use: { twin: true } },
    { name: 'deb', testMatch: '*.deb.ts' },
    { name: 'e2e', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 0, workers: 1 },
    {
      name: 'quick',
      testDir: 'tests/bench',
      testMatch: '*.bench.ts',
      grep: /@quick/,
      timeout: 0,
      workers: 1,
    },
    { name: 'screenshots', testMatch: '*.shots.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
})
