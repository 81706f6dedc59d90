import { ROLES, type Role } from '@/core/campaign/cast'
import type { GameTable } from '@/formats/table/game-table'
import type { Column } from '@/formats/table/listing'
import { choiceParser, flagCell, takenBy } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import type { Game } from '@/core/game/game'
import { msg, type MessageKey } from '@/core/i18n/message'
import { ATTITUDE_CHOICES, attitudeCell, STATUS_CHOICES, statusCell } from './persona'

/** A column known by its label in both languages, and by the other headings that people give it. */
export function column(
  key: string,
  label: MessageKey,
  others: string[] = [],
  traits: Partial<Column> = {},
): Column {
  return { key, label: msg(label), headings: [...spelledOut(msg(label)), ...others], ...traits }
}

export const rare = (common: Column): Column => ({ ...common, rare: true })

const OTHER_SPELLINGS: Record<Role, string[]> = {
  player: ['PJ', 'PC', 'Joueuse', 'Personnage joueur', 'Player character'],
  npc: ['Personnage non joueur', 'Non-player character'],
  template: [],
}

const ROLE_CHOICES = ROLES.map((value) => ({ value, label: msg(`cast.role.${value}`) }))

export const roleCell = choiceParser(
  ROLE_CHOICES.map((it) => ({ ...it, spellings: [...spelledOut(it.label), ...OTHER_SPELLINGS[it.value]] })),
) as (cell: Cell) => Role

const NAME = { isText: true, common: true }
const PROSE = { ...NAME, joins: 'prose' } as const
const FLAG = { fits: takenBy(flagCell), rare: true, common: true }
const NAME_HEADINGS = [
  'Personnage',
  'Character',
  'Nom du personnage',
  'Character name',
  'Nom du PNJ',
  'NPC name',
]

/** In the order of an export. */
export function rosterColumns({ style }: Game, table: GameTable): Column[] {
  return [
    column(
      'name',
      'character.name',
      [...NAME_HEADINGS, 'Nom de famille', 'Last name', 'Surname', 'Family name'],
      NAME,
    ),
    rare(column('firstName', 'tables.firstName', ['Given name', 'Forename'], NAME)),
    ...table.columns(),
    ...(style.roles.length > 0
      ? [column('role', 'cast.role', [], { choices: ROLE_CHOICES, fits: takenBy(roleCell), vague: ['Type'] })]
      : []),
    rare(column('player', 'character.player', ['Joueuse', 'Nom du joueur', 'Player name'])),
    column('squad', 'cast.squad', [
      'Squad name',
      'Nom de l’escouade',
      'Unité',
      'Unit',
      'Groupe',
      'Group',
      'Bande',
      'Band',
    ]),
    column('leader', 'cast.leader', ['Chef', 'Leader', 'Commandant', 'Commander'], FLAG),
    column('tags', 'cast.tags', ['Étiquette', 'Tag', 'Mots-clés', 'Labels'], { joins: 'list', common: true }),
    column('favourite', 'cast.favourite', ['Favorite'], FLAG),
    column('archived', 'cast.archived', [], FLAG),
    rare(
      column('story', 'character.story', ['Historique', 'Background', 'Biographie', 'Biography', 'Bio'], {
        ...PROSE,
        vague: ['Description'],
      }),
    ),
    column('notes', 'character.notes', ['Note', 'Remarques', 'Commentaires', 'Comments'], PROSE),
    column('gmNotes', 'character.gmNotes', ['Notes MJ', 'Note MJ', 'GM note', 'Secrets'], PROSE),
    // "Occupation" names a career, "Secrets" the GM's notes, and "Status" a miniature's.
    ...[
      column('occupation', 'persona.column.occupation', [], NAME),
      column('look', 'persona.look', ['Apparence', 'Appearance'], NAME),
      column('manner', 'persona.manner', ['Mannerism'], NAME),
      column('motive', 'persona.motive', ['Motivation'], NAME),
      column('secret', 'persona.column.secret', [], NAME),
      column('attitude', 'persona.column.attitude', [], {
        choices: ATTITUDE_CHOICES,
        fits: takenBy(attitudeCell),
        vague: ['Attitude'],
        common: true,
      }),
      column('personaStatus', 'persona.column.status', [], {
        choices: STATUS_CHOICES,
        fits: takenBy(statusCell),
        vague: ['Statut', 'Status'],
        common: true,
      }),
    ].map(rare),
    rare(column('posted', 'tables.posted', [], NAME)),
  ]
}
