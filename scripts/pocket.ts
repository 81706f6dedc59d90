// Builds the program that every pocket sheet carries, unless it is up to date.
import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import vue from '@vitejs/plugin-vue'
import { build, type Plugin } from 'vite'
import { blockId } from '@/formats/pocket/blocks'
import { POCKET_SCRIPT_FILE, type PocketScript } from '@/formats/pocket/write'
import { alias } from '../aliases'
import { isStale } from './stale'

const BUILT = `out/pocket/${POCKET_SCRIPT_FILE}`
/** The oldest that can unpack it. */
const TARGET = ['safari16.4', 'chrome111', 'firefox115']
const EMPTY = '\0left-out'
/** What the shared code loads on demand, for cases that a pocket sheet never meets. */
const NEVER_NEEDED = /(echo[\\/]locales|bytes[\\/]decode|^jsonc-parser)$/
const GAME_INDEX = /[\\/]games[\\/][^\\/]+[\\/]index\.ts$/

/** If this fails, the plain sheet stays on screen. */
const LOADER = `(async()=>{const{packed}=JSON.parse(document.getElementById('${blockId('script')}').text),bytes=Uint8Array.from(atob(packed),c=>c.charCodeAt(0)),script=document.createElement('script');script.text=await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();document.body.append(script)})()`

/** A phone gets a game's rules, words and pocket screens, and only from a game that has those screens. */
const playOnly: Plugin = {
  name: 'play-only',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (NEVER_NEEDED.test(source)) return EMPTY
    if (!GAME_INDEX.test(importer) || !source.startsWith('./')) return null
    const isWanted = /^\.\/(rules|locales|ui\/pocket)\b/.test(source)
    return isWanted && (await this.resolve('./ui/pocket', importer)) ? null : EMPTY
  },
  // The tables that NPCs' secrets come from are no reading for a player.
  load: (id) => (id === EMPTY ? 'export {}' : id.endsWith('personas.json') ? '[]' : null),
  // The text face would double the file, and a phone has a good one.
  transform: (code, id) =>
    id.endsWith('tokens.css')
      ? code
          .replace(/@font-face \{[^}]*\}|@import .*-500.css.;/g, '')
          .replace(
            /@import .*-600.css.;/,
            "@font-face { font-family: 'Barlow Condensed'; font-weight: 600; src: url('@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2') }",
          )
      : null,
}

async function bundled(): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: [
        { find: /^@\/host$/, replacement: resolve('src/ui/pocket/host.ts') },
        ...Object.entries(alias).map(([find, replacement]) => ({ find, replacement })),
      ],
    },
    plugins: [playOnly, vue()],
    define: { __VUE_OPTIONS_API__: false },
    build: {
      write: false,
      target: TARGET,
      cssCodeSplit: false,
      assetsInlineLimit: Infinity,
      modulePreload: false,
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: { input: 'src/ui/pocket/main.ts', output: { format: 'iife' } },
    },
  })
  const files = [result].flat().flatMap((it) => ('output' in it ? it.output : []))
  const textOf = (ending: string): string =>
    files
      .flatMap((it) =>
        it.fileName.endsWith(ending) ? (it.type === 'chunk' ? it.code : String(it.source)) : [],
      )
      .join('\n')
  const style = `document.head.append(Object.assign(document.createElement('style'),{textContent:${JSON.stringify(textOf('.css'))}}));`
  return `${style}\n${textOf('.js')}\n/*\n${textOf('.md').replaceAll('*/', '* /')}\n*/`
}

if (isStale(BUILT, 'scripts/pocket.ts')) {
  const program = await bundled()
  const hashes = [LOADER, program].map((it) => `sha256-${createHash('sha256').update(it).digest('base64')}`)
  const script: PocketScript = {
    loader: LOADER,
    packed: gzipSync(program, { level: 9 }).toString('base64'),
    hashes,
  }
  mkdirSync(dirname(BUILT), { recursive: true })
  writeFileSync(BUILT, JSON.stringify(script))
}
