import { allOfKind, type Catalogue } from '@/core/catalogue/pack'
import type { NewId } from '@/core/data/zod'
import type { Game } from '@/core/game/game'
import { gameIds, hasPart, loadPart } from '@/core/game/registry'
import { msg, Refusal } from '@/core/i18n/message'
import { spellingsOf, type Language } from '@/core/i18n/text'
import type { RecordOf } from '@/core/records/records'
import { prepareGame } from '@/formats/matricule/record-check'
import { columnsOf, inBothLanguages, kindLabel, tabularFields } from './catalogue-columns'
import type { GameTable, TableSetting } from './game-table'
import { CHARACTERS, type Column, type Listing } from './listing'
import { Names } from './names'
import { rosterColumns } from './roster/columns'

declare module '@/core/game/registry' {
  interface GameParts {
    table: GameTable
  }
}

const CHARACTER_WORDS = [
  'Personnage',
  'Character',
  'Perso',
  'PNJ',
  'NPC',
  'PJ',
  'PC',
  'Figurine',
  'Figure',
  'Effectif',
  'Roster',
]

export const gamesWithTables = (): string[] => gameIds().filter((id) => hasPart(id, 'table'))

/** A campaign, as a table is read into it or written from it. */
export interface Target extends TableSetting {
  game: Game
  table: GameTable
  campaign: RecordOf<'campaign'>
  /** Characters, then each kind of entry, the simplest first. */
  listings: Listing[]
}

export const namesIn = (game: Game, catalogue: Catalogue, newId: NewId): Names =>
  new Names(catalogue, { blank: (kind, name) => game.entryKinds.blank(kind, newId(), name) })

function listingsOf(game: Game, table: GameTable, names: Names): Listing[] {
  function knowing(column: Column): Column {
    const kinds = column.names
    if (!kinds) return column
    const members =
      column.counts && allOfKind(names.catalogue, ...kinds).flatMap(({ entry }) => spellingsOf(entry.name))
    const isKnown = (part: string): boolean => names.has(kinds, names.counted(kinds, part)[0])
    return {
      ...column,
      members,
      fits: (cell) =>
        String(cell)
          .split(/[,;/\n]/, 3)
          .some((part) => isKnown(part.trim())),
    }
  }
  const entries = Object.keys(game.entryKinds.schemas)
    .sort((a, b) => tabularFields(game, a).length - tabularFields(game, b).length)
    .map((kind): Listing => ({
      kind,
      label: kindLabel(game, kind),
      words: [
        kind,
        ...[`${game.id}.kind.${kind}`, `${game.id}.kinds.${kind}`].flatMap(inBothLanguages),
        ...(game.entryKinds.words?.[kind] ?? []),
      ],
      columns: columnsOf(game, kind, table).map(knowing),
      has: (name) => names.ownIdsOf(kind, name).length > 0,
    }))
  const columns = rosterColumns(game, table).map(knowing)
  return [
    { kind: CHARACTERS, label: msg('tables.characters'), words: CHARACTER_WORDS, columns, has: () => false },
    ...entries,
  ]
}

/** Loads the game's rules and its words too. `catalogueOf` is asked once they are there. */
export async function loadTarget(
  campaign: RecordOf<'campaign'>,
  catalogueOf: (game: Game) => Catalogue,
  newId: NewId,
  language: Language,
): Promise<Target> {
  const table = await loadPart(campaign.data.game, 'table')
  if (!table) throw new Refusal(msg('tables.unsupported'))
  const game = await prepareGame(campaign.data.game)
  const catalogue = catalogueOf(game)
  const names = namesIn(game, catalogue, newId)
  const rules = campaign.data.ruleset
  return {
    game,
    table,
    campaign,
    catalogue,
    names,
    rules,
    newId,
    language,
    listings: listingsOf(game, table, names),
  }
}
