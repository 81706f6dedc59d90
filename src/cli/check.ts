import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import { cellWriter, fieldLabel, kindLabel, tabularFields } from '@/formats/catalogue-columns'
import { planCatalogueImport, readCatalogueGrids } from '@/formats/catalogue-import'
import { decodeText } from '@/formats/decode'
import { FILE_EXTENSION } from '@/formats/envelope'
import { readMatricule } from '@/formats/matricule-file'
import { namingFile } from '@/formats/problems'
import { prepareGame } from '@/formats/record-check'
import { readBytes } from '@/node/files'
import { STARTER_PACK_ID } from '@/rules/core/game'
import { msg, Refusal } from '@/rules/core/message'
import { catalogueOf } from '@/rules/core/pack'
import { ofType } from '@/rules/core/records'
import { DEFAULT_GAME } from '@/rules/games'
import type { Context } from './commands'
import { inert } from './terminal'

async function checkRecords({ words }: Context, file: string, bytes: Uint8Array): Promise<string[]> {
  const { records } = await readMatricule(bytes)
  const packs = ofType(records, 'pack')
  return [
    words.t('cli.valid', { file, characters: ofType(records, 'character').length, packs: packs.length }),
    ...packs.map(({ data: { name, entries, tables } }) => {
      const value = msg('library.pack.contents', {
        entries: entries.length,
        figures: Object.keys(tables).length,
      })
      return `  ${words.t('common.labelled', { label: name, value })}`
    }),
  ]
}

/** Reads a catalogue table against the starter pack, as a new campaign would. */
async function checkTable({ terminal, words }: Context, file: string, bytes: Uint8Array): Promise<string[]> {
  const game = await prepareGame(DEFAULT_GAME)
  const catalogue = catalogueOf([[STARTER_PACK_ID, game.starterPack()]])
  const grids = await readCatalogueGrids(bytes, game)
  const { rows, kinds, problems, warnings } = planCatalogueImport(grids, {
    game,
    catalogue,
    newId: randomUUID,
  })
  for (const warning of warnings) terminal.error(inert(`${words.t('cli.warning', { warning })}\n`))
  if (problems.length > 0) {
    throw new Refusal(
      msg('cli.problems', {
        count: problems.length,
        list: problems.map((it) => `\n  ${words.say(it)}`).join(''),
      }),
    )
  }
  const known = new Map([
    ...catalogue,
    ...rows.map(({ entry }) => [entry.id, { packId: '', entry }] as const),
  ])
  const write = cellWriter(known, words.language)
  const lines = rows.map(({ entry, before, fields }) => {
    const figures = tabularFields(game, entry.kind)
      .filter(({ name }) => name !== 'name' && fields.includes(name))
      .map((field) => `${words.say(fieldLabel(game, field.name))} ${words.say(write(entry, field))}`)
    const mark = !before ? '+' : fields.length > 0 ? '~' : '='
    return `  ${mark} ${[words.say(entry.name), ...figures].join(' · ')}`
  })
  const labels = kinds.map((kind) => kindLabel(game, kind))
  return [words.t('cli.validTable', { file, count: rows.length, kinds: labels }), ...lines]
}

export async function check(context: Context, file: string): Promise<void> {
  const lines = await namingFile(file, async () => {
    const bytes = await readBytes(resolve(context.terminal.folder, file))
    const isRecords = file.endsWith(`.${FILE_EXTENSION}`) || /^\s*\{/.test(decodeText(bytes.subarray(0, 256)))
    return (isRecords ? checkRecords : checkTable)(context, file, bytes)
  })
  context.terminal.out(inert(`${lines.join('\n')}\n`))
}
