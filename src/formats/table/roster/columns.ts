import { recognise } from '@/formats/table/catalogue-import'
import type { Grid } from '@/formats/table/spreadsheet/grid'
import { findHeader, knownColumns, type Header } from '@/formats/table/spreadsheet/table'
import { translatorFor } from '@/locales/translator'
import type { Game } from '@/core/game/game'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import { LANGUAGES } from '@/core/i18n/text'
import type { GameTable, RosterColumn } from './game-table'

export const spelledOut = (label: Label): string[] => LANGUAGES.map((it) => translatorFor(it).say(label))

/** A column known by its label in both languages, and by the other headings that people give it. */
export function column(key: string, label: MessageKey, others: string[] = []): RosterColumn {
  return { key, label: msg(label), headings: [...spelledOut(msg(label)), ...others] }
}

export const rare = (common: RosterColumn): RosterColumn => ({ ...common, rare: true })

/** In the order of an export. */
export function rosterColumns(table: GameTable): RosterColumn[] {
  return [
    column('name', 'character.name', [
      'Personnage',
      'Character',
      'Nom du personnage',
      'Character name',
      'Nom du PNJ',
      'NPC name',
    ]),
    ...table.columns(),
    ...(table.withoutRoles ? [] : [column('role', 'cast.role')]),
    rare(column('player', 'character.player', ['Joueuse', 'Nom du joueur', 'Player name'])),
    column('squad', 'cast.squad', ['Unité', 'Unit', 'Groupe', 'Group', 'Bande', 'Band']),
    rare(column('leader', 'cast.leader', ['Chef', 'Leader', 'Commandant', 'Commander'])),
    column('tags', 'cast.tags', ['Étiquette', 'Tag', 'Mots-clés', 'Labels']),
    rare(column('favourite', 'cast.favourite', ['Favorite'])),
    rare(column('archived', 'cast.archived')),
    rare(column('story', 'character.story', ['Historique', 'Background'])),
    column('notes', 'character.notes', ['Note', 'Remarques', 'Commentaires', 'Comments']),
    column('gmNotes', 'character.gmNotes', ['Notes MJ', 'Note MJ', 'GM note', 'Secrets']),
  ]
}

/** A worksheet, and what each of its columns is taken for. */
export interface MappedGrid {
  grid: Grid
  header: Header
}

/** Whether a worksheet lists catalogue entries, such as weapons, rather than characters. */
export function isCatalogue(grid: Grid, game: Game, columns: readonly RosterColumn[]): boolean {
  const asCatalogue = recognise(grid, { game })?.header
  const asRoster = findHeader(grid, columns, 'name')
  if (!asCatalogue || !asRoster) return asCatalogue !== undefined
  const lead = knownColumns(asCatalogue) - knownColumns(asRoster)
  const found = columns.filter(({ key }) => key !== 'name' && asRoster.keys.includes(key))
  const onlyDetails = found.every(({ detail }) => detail)
  return onlyDetails ? knownColumns(asCatalogue) > 1 : lead > 0
}

/** The worksheets that hold characters. */
export function rostersIn(
  grids: readonly Grid[],
  game: Game,
  columns: readonly RosterColumn[],
): MappedGrid[] {
  return grids.flatMap((grid) => {
    const header = findHeader(grid, columns, 'name')
    return header && !isCatalogue(grid, game, columns) ? [{ grid, header }] : []
  })
}
