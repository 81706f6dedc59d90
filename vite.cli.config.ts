import { defineConfig } from 'vite'
import { alias } from './aliases.ts'
import { withoutScreens } from './scripts/without-screens.ts'

/** The `matricule` command with its libraries, so that it runs on Node alone. */
export default defineConfig({
  resolve: { alias },
  plugins: [withoutScreens()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'out/cli',
    target: 'node20.19',
    minify: true,
    license: { fileName: 'LICENSES.md' },
  },
})
