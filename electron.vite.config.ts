import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { normalizePath, type Plugin } from 'vite'
import { alias } from './aliases.ts'
import { inStages } from './scripts/stages.ts'
import { leanZod } from './scripts/lean-zod.ts'
import { withoutScreens } from './scripts/without-screens.ts'
import { CONTENT_SECURITY_POLICY } from './src/host/content-security-policy'
import { APP_VERSION } from './src/formats/app-version'

/** In the page itself, so that the browser version has it too. Hot reload needs more, so only in builds. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
}

/** The page wants the version, and not the rest of package.json. */
const versionAlone: Plugin = {
  name: 'version-alone',
  load: {
    filter: { id: normalizePath(resolve('package.json')) },
    handler: () => JSON.stringify({ version: APP_VERSION }),
  },
}

/** Beside each bundle, the licences of the libraries in it. */
const license = { fileName: 'LICENSES.md' }

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [withoutScreens(), leanZod()],
    build: {
      // Node takes longer to find and read a library's hundred files than to run them.
      externalizeDeps: false,
      minify: true,
      license,
      // Importing one of Node's own modules, unlike requiring it, also loads all its optional parts.
      rolldownOptions: { input: 'electron/main.ts', output: { format: 'cjs' } },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be one CommonJS file.
    build: { rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'src/ui',
    publicDir: resolve('out/pocket'),
    resolve: { alias },
    plugins: [vue(), leanZod(), versionAlone, contentSecurityPolicy],
    define: { __VUE_OPTIONS_API__: false },
    server: { host: '127.0.0.1', port: 47118, strictPort: true },
    optimizeDeps: { entries: ['**/*.{ts,vue}'] },
    worker: { format: 'es', plugins: () => [withoutScreens()] },
    build: {
      minify: true,
      license,
      assetsInlineLimit: 0,
      // Its lists of files would load at start, to hide a latency that a local disk does not have.
      modulePreload: false,
      chunkSizeWarningLimit: 800,
      rolldownOptions: {
        input: { index: resolve('src/ui/index.html'), players: resolve('src/ui/players.html') },
        output: inStages,
      },
    },
  },
})
