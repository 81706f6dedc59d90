import { cellWriter, fieldLabel, kindLabel, tabularFields } from '@/formats/table/catalogue-columns'
import { STARTER_PACK_ID } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import { catalogueOf, contentsOf } from '@/core/catalogue/pack'
import { ofType } from '@/core/records/records'
import { mapLines, mapOutlines } from './maps'
import { readInput, type Input } from './read'
import { printJson, printLines, type Context } from './terminal'

function recordLines(context: Context, file: string, { records, incomplete }: Input): string[] {
  const { words } = context
  const verdict = incomplete ? 'cli.incomplete' : 'cli.valid'
  const packs = ofType(records, 'pack')
  return [
    words.t(verdict, { file, characters: ofType(records, 'character').length, packs: packs.length }),
    ...ofType(records, 'fight').map(({ data: { name, phase, round, sides, fighters } }) => {
      const strengths = sides.map((side) =>
        msg('fight.strength', {
          name: side.name,
          count: fighters.filter((it) => it.sideId === side.id).length,
        }),
      )
      return `  ${words.t('fight.checked', { name, phase: msg(`fight.phase.${phase}`, { round }), strengths })}`
    }),
    ...mapLines(context, records),
    ...packs.flatMap(({ data }) => [
      `  ${words.t('common.labelled', { label: data.name, value: contentsOf(data) })}`,
      ...(data.decks ?? []).map(
        ({ name, cards }) => `    ${words.t('library.pack.deck', { name, count: cards.length })}`,
      ),
    ]),
  ]
}

function catalogueLines(
  { words }: Context,
  file: string,
  { entries: rows, game, table }: NonNullable<Input['catalogueTable']>,
): string[] {
  const catalogue = catalogueOf([[STARTER_PACK_ID, game.starterPack()]])
  const known = new Map([
    ...catalogue,
    ...rows.map(({ entry }) => [entry.id, { packId: '', entry }] as const),
  ])
  const write = cellWriter(known, words.language, table)
  const lines = rows.map(({ entry, before, fields }) => {
    const figures = tabularFields(game, entry.kind, table)
      .filter(({ name }) => name !== 'name' && fields.includes(name))
      .map((field) => `${words.say(fieldLabel(game, field.name))} ${words.say(write(entry, field))}`)
    const mark = !before ? '+' : fields.length > 0 ? '~' : '='
    return `  ${mark} ${[words.say(entry.name), ...figures].join(' · ')}`
  })
  const labels = [...new Set(rows.map(({ entry }) => entry.kind))].map((kind) => kindLabel(game, kind))
  return [words.t('cli.validTable', { file, count: rows.length, kinds: labels }), ...lines]
}

function contents({ words, warnings }: Context, { records, catalogueTable }: Input): unknown {
  const entries =
    catalogueTable?.entries.map(({ entry }) => entry) ??
    ofType(records, 'pack').flatMap(({ data }) => data.entries)
  return {
    warnings,
    characters: ofType(records, 'character').map(({ data: { name, game } }) => ({ name, game })),
    entries: entries.map(({ kind, name }) => ({ kind, name: words.say(name) })),
    maps: mapOutlines(records),
  }
}

export async function check(context: Context, file: string, { json }: { json?: boolean }): Promise<void> {
  const input = await readInput(context, file)
  if (json) return printJson(context, contents(context, input))
  const { catalogueTable, typed = [] } = input
  const lines = catalogueTable
    ? catalogueLines(context, file, catalogueTable)
    : recordLines(context, file, input)
  if (typed.length > 0)
    lines.push(context.words.t('pdf.typed'), ...typed.map((it) => `  ${context.words.say(it)}`))
  printLines(context, lines)
}
