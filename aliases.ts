import { fileURLToPath } from 'node:url'

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** The import aliases of tsconfig.json, for the bundler and the test runner. */
export const alias: Record<string, string> = {
  '@resources': folder('resources'),
  '@tests': folder('tests'),
  '@': folder('src'),
  // The same library, not compiled down for Internet Explorer.
  dexie: 'dexie/dist/modern/dexie.mjs',
}
