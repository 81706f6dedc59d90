import {
  ATTITUDES,
  BLANK_PERSONA,
  MAX_PERSONA_LINE,
  PERSONA_LINES,
  STATUSES,
  type Persona,
} from '@/core/character/persona'
import { sameData } from '@/core/data/hash'
import { recordOf } from '@/core/data/objects'
import { msg } from '@/core/i18n/message'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import type { Row } from '@/formats/table/rows'
import { choiceParser, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { spelledOut } from '@/formats/table/spreadsheet/words'
import type { Cells } from '@/formats/table/table'
import type { Translator } from '@/locales/translator'

export const ATTITUDE_CHOICES = ATTITUDES.map((value) => ({ value, label: msg(`persona.attitude.${value}`) }))
export const STATUS_CHOICES = STATUSES.map((value) => ({ value, label: msg(`persona.status.${value}`) }))

const OTHER_SPELLINGS: Partial<Record<string, string[]>> = {
  wary: ['Méfiante'],
  friendly: ['Amicale', 'Ami', 'Amie'],
  loyal: ['Loyal', 'Loyale'],
  alive: ['Vivant', 'Vivante'],
  missing: ['Disparue'],
  captured: ['Capturée', 'Prisonnier', 'Prisonnière'],
  dead: ['Morte'],
}

const parserOf = (choices: typeof ATTITUDE_CHOICES | typeof STATUS_CHOICES): ((cell: Cell) => unknown) =>
  choiceParser(
    choices.map((it) => ({
      ...it,
      spellings: [...spelledOut(it.label), ...(OTHER_SPELLINGS[it.value] ?? [])],
    })),
  )

export const attitudeCell = parserOf(ATTITUDE_CHOICES) as (cell: Cell) => Persona['attitude']
export const statusCell = parserOf(STATUS_CHOICES) as (cell: Cell) => Persona['status']

/** Alive and neutral are left empty, so that the players' table does not claim them. */
export function personaCells(persona: Persona, { t }: Translator): Cells {
  const { occupation, attitude, status } = persona
  return {
    occupation,
    ...recordOf(PERSONA_LINES, (line) => persona[line]),
    attitude: attitude === BLANK_PERSONA.attitude ? '' : t(`persona.attitude.${attitude}`),
    personaStatus: status === BLANK_PERSONA.status ? '' : t(`persona.status.${status}`),
  }
}

const KEYS = ['occupation', ...PERSONA_LINES, 'attitude', 'personaStatus']

/** Nothing for a row that says nothing of it. */
export function personaIn(row: Row): { persona?: Persona } {
  if (!KEYS.some((key) => row.has(key))) return {}
  const text = (key: string, limit: number): string => row.read(key, (cell) => textCell(cell, limit)) ?? ''
  const persona: Persona = {
    occupation: text('occupation', MAX_NAME_LENGTH).replace(/ *\n */g, ' '),
    ...recordOf(PERSONA_LINES, (line) => text(line, MAX_PERSONA_LINE)),
    attitude: row.read('attitude', attitudeCell) ?? BLANK_PERSONA.attitude,
    status: row.read('personaStatus', statusCell) ?? BLANK_PERSONA.status,
  }
  return sameData(persona, BLANK_PERSONA) ? {} : { persona }
}
