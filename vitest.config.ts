import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { alias } from './aliases.ts'

export default defineConfig({
  plugins: [vue()],
  resolve: { alias },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 60_000,
    // The default leaves one core idle, which on two cores doubles the run.
    maxWorkers: '100%',
  },
})
