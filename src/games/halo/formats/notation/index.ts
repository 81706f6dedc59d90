import { valueOf } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import type { EntryColumn } from '@/formats/table/entry-column'
import { numberCell, takenBy, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { literal, wordsOf } from '@/formats/table/spreadsheet/phrases'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import {
  ENTRY_SCHEMAS,
  ITEM_KINDS,
  NAME_LIST_LIMITS,
  type EntryKind,
  type EntryOf,
  type HaloEntry,
} from '@/games/halo/rules/entries'
import aliases from '@/games/halo/rules/pack/aliases.json' with { type: 'json' }
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import { abilities } from './abilities'
import { effects } from './effects'
import { kit } from './kit'
import { readList, writeList, type ListNotation } from './list'
import { prerequisites } from './prerequisites'
import { REQUIRED_COLUMNS } from './required-columns'
import { readScores, writeScores } from './scores'
import { readSpecialRules } from './special-rules'

const names: ListNotation<string> = {
  most: NAME_LIST_LIMITS.count,
  write: (name, { language }) => literal(name, language),
  read: (text) => textCell(wordsOf(text), NAME_LIST_LIMITS.length),
}

function listColumn<Item>(key: string, notation: ListNotation<Item>, headings: string[]): EntryColumn {
  return {
    key,
    headings,
    isList: true,
    read: (cell, entry, reading) => ({
      [key]: readList(notation, cell, valueOf(entry, key) as Item[], reading),
    }),
    write: (entry, writing) => writeList(notation, valueOf(entry, key) as Item[], writing),
  }
}

const baseScores: EntryColumn<EntryOf<'species'>> = {
  key: 'baseScores',
  headings: ['Caractéristiques', 'Characteristics', 'Scores', 'Base scores'],
  read: (cell, entry) => ({ baseScores: { ...entry.baseScores, ...readScores(cell) } }),
  write: (entry, writing) => writeScores(entry.baseScores, writing),
}

function scoreColumn(key: Characteristic): EntryColumn<EntryOf<'species'>> {
  const parse = (cell: Cell): number => numberCell(cell, CHARACTERISTIC_RANGE, { words: ['%'] })
  return {
    key,
    label: msg(`halo.characteristic.${key}`),
    headings: [...spelledOut(msg(`halo.characteristic.${key}.short`)), ...aliases.characteristic[key]],
    fits: takenBy(parse),
    inRosters: true,
    read: (cell, entry) => ({ baseScores: { ...entry.baseScores, [key]: parse(cell) } }),
  }
}

/** Each in the order that it is read: special rules add to the abilities, and a single score corrects the eight. */
const FIELD_COLUMNS: EntryColumn[] = [
  baseScores,
  listColumn('givenNames', names, []),
  listColumn('familyNames', names, []),
  {
    ...listColumn('kit', kit, ['Équipement', 'Equipment', 'Starting kit', 'Équipement de départ']),
    names: ITEM_KINDS,
  },
  listColumn('prerequisites', prerequisites, ['Prerequisite', 'Requires', 'Requirements']),
  // Effects in plain prose are a description.
  { ...listColumn('effects', effects, ['Effet', 'Effect']), fits: (cell) => /\d/.test(String(cell)) },
  listColumn('abilities', abilities, ['Ability', 'Aptitudes']),
  {
    key: 'traits',
    headings: ['Règle spéciale', 'Special rule', 'Spécial', 'Special'],
    read: readSpecialRules,
  },
]

export function entryColumns(kind: EntryKind): EntryColumn<HaloEntry>[] {
  const columns: EntryColumn[] = [
    ...FIELD_COLUMNS.filter(({ key }) => key in ENTRY_SCHEMAS[kind].shape),
    ...(kind === 'species' ? CHARACTERISTICS.map(scoreColumn) : []),
    ...(kind === 'talent' ? REQUIRED_COLUMNS : []),
  ]
  return columns as EntryColumn<HaloEntry>[]
}
