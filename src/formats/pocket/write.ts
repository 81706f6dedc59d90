import { escape } from 'es-toolkit/string'
import { loadedGame } from '@/core/game/registry'
import { msg, Refusal } from '@/core/i18n/message'
import { pictureIdsOf, withProse } from '@/core/notes/prose'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Outgoing } from '@/core/secrets/players-view'
import { plainText } from '@/formats/markdown/parse'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { charactersPost } from '@/formats/post/character'
import type { Translator } from '@/locales/translator'
import { PLAYED_MARK, writeBlock } from './blocks'
import { PLAIN_STYLE, plainSheet } from './plain-sheet'

/** The built program of a pocket sheet. */
export interface PocketScript {
  /** Unpacks and starts the rest. */
  loader: string
  /** Gzipped, in base 64. */
  packed: string
  /** Of the two, which are all that the page lets run. */
  hashes: string[]
}

/** The name of its file, beside the app's page. */
export const POCKET_SCRIPT_FILE = 'pocket.json'

/** What a sheet needs besides its characters. It never comes back into the app. */
export interface PocketLibrary {
  exportedAt: string
  packs: RecordOf<'pack'>[]
}

const MAX_POCKET_CHARACTERS = 50

export interface PocketOptions {
  title: string
  words: Translator
  exportedAt: string
  /** Asked for only if the game can be played on a phone. */
  script(): Promise<PocketScript>
  played?: boolean
}

const policy = (hashes: readonly string[]): string =>
  `default-src 'none'; script-src ${hashes.map((it) => `'${it}'`).join(' ') || "'none'"}; style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'`

/** Only what play looks up. The rest of a GM's library stays at home. */
const playedFrom = (records: readonly AnyRecord[], kinds: readonly string[]): RecordOf<'pack'>[] =>
  ofType(records, 'pack').map(({ id, type, data: { game, name, entries } }) => ({
    ...{ id, type },
    data: { game, name, tables: {}, entries: entries.filter(({ kind }) => kinds.includes(kind)) },
  }))

/** One HTML file for some characters of one campaign. */
export async function writePocketSheet(
  records: readonly Outgoing[],
  options: PocketOptions,
): Promise<Uint8Array> {
  const { title, words, exportedAt, played } = options
  const characters = ofType(records, 'character')
  const [first] = characters
  const homes = new Set(characters.map(({ data }) => data.campaignId))
  if (!first) throw new Refusal(msg('problem.noCharacter'))
  if (homes.size > 1) throw new Refusal(msg('pocket.oneCampaign'))
  if (characters.length > MAX_POCKET_CHARACTERS)
    throw new Refusal(msg('pocket.tooMany', { limit: MAX_POCKET_CHARACTERS }))

  const pictured = new Set(characters.map(({ data }) => data.portraitId))
  const shown = new Set(pictureIdsOf(characters))
  const own = records.filter(
    ({ id, type }) => type === 'character' || homes.has(id) || pictured.has(id) || shown.has(id),
  )
  const { pocketKinds } = loadedGame(first.data.game)
  const script = pocketKinds && (await options.script())
  const library: PocketLibrary = { exportedAt, packs: playedFrom(records, pocketKinds ?? []) }
  const file = new TextDecoder().decode(writeMatricule({ content: 'characters', records: own }))
  const page = [
    '<!doctype html>',
    `<html lang="${words.language}">`,
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy(script?.hashes ?? [])}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    '<meta name="color-scheme" content="light dark">',
    ...(played ? [PLAYED_MARK] : []),
    `<title>${escape(title)}</title>`,
    `<style>${PLAIN_STYLE}</style>`,
    plainSheet(
      charactersPost(
        own.map((it) => withProse(it, plainText)),
        ['story', 'notes'],
        words,
      ),
      words.t(script ? 'pocket.plain' : 'pocket.onlyPlain'),
    ),
    writeBlock('file', JSON.stringify(JSON.parse(file))),
    ...(script
      ? [
          writeBlock('library', JSON.stringify(library)),
          writeBlock('script', JSON.stringify(script)),
          `<script>${script.loader}</script>`,
        ]
      : []),
    '</html>\n',
  ]
  return new TextEncoder().encode(page.join('\n'))
}
