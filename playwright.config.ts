import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 0, workers: 1 },
    { name: 'screenshots', testMatch: '*.shots.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
})
