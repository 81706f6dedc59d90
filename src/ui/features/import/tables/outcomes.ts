import type { Game, StatBlock } from '@/core/game/game'
import { fieldsOfKind } from '@/formats/table/catalogue-columns'
import type { PlannedEntry } from '@/formats/table/catalogue-import'
import type { ImportPlan } from '@/formats/table/plan'
import type { PlannedCharacter } from '@/formats/table/roster/import'
import type { Row } from '@/formats/table/rows'
import { fieldName, fieldText } from '@/ui/features/catalogue/field-text'
import { t } from '@/ui/kit/i18n'
import { PERSONA_LINES, personaOf } from '@/core/character/persona'

/** What a row would give, if anything. */
export interface Outcome {
  row: Row
  character?: PlannedCharacter['record']['data']
  entry?: PlannedEntry
}

export function outcomesOf({ rows, characters, entries }: ImportPlan): Outcome[] {
  const made = new Map<Row, Omit<Outcome, 'row'>>([
    ...characters.map(({ row, record }) => [row, { character: record.data }] as const),
    ...entries.map((entry) => [entry.row, { entry }] as const),
  ])
  return rows.map((row) => ({ row, ...made.get(row) }))
}

/** The fields that a row sets, each with what it replaces. */
export function entryLines(game: Game, { entry, before, fields }: PlannedEntry): StatBlock['lines'] {
  return fieldsOfKind(game, entry.kind)
    .filter(({ name }) => fields.includes(name) && (before || name !== 'name'))
    .flatMap((field) => {
      const [was, now] = [before && fieldText(before, field), fieldText(entry, field)]
      return was || now
        ? { label: fieldName(field.name), parts: [was === undefined ? now : `${was || '—'} → ${now || '—'}`] }
        : []
    })
}

export function linesOf(
  game: Game,
  { ruleset }: ImportPlan['campaign']['data'],
  { character, entry }: Outcome,
): StatBlock['lines'] {
  if (!character) return entry ? entryLines(game, entry) : []
  const prose = (['story', 'notes', 'gmNotes'] as const).map((key) => ({
    label: t(`character.${key}`),
    parts: [character[key]],
  }))
  const persona = (['occupation', ...PERSONA_LINES] as const).map((key) => ({
    label: t(`persona.${key}`),
    parts: [personaOf(character)[key]],
  }))
  return [
    ...game.statBlock(character.sheet, ruleset).lines,
    ...[...persona, ...prose].filter(({ parts }) => parts[0]),
  ]
}
