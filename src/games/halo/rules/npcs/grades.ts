import { clamp } from 'es-toolkit/math'
import { customCopy } from '@/core/catalogue/entry'
import type { TableFigure } from '@/core/explain/ruleset'
import type { Bilingual } from '@/core/i18n/text'
import { blankEntry } from '@/games/halo/rules/blank-entries'
import { addTalent, removeCopy } from '@/games/halo/rules/build'
import { EFFECT_RANGE, type Effect } from '@/games/halo/rules/effect'
import { isMachine } from '@/games/halo/rules/machines'
import { fatePoints, hitPoints } from '@/games/halo/rules/pools'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import type { Characteristic } from '@/games/halo/rules/vocabulary'

export const GRADES = ['recruit', 'regular', 'veteran', 'elite'] as const
export type Grade = (typeof GRADES)[number]

/** Stored on the sheet, where a name is text and not a message. */
export const GRADE_NAMES: Record<Grade, Bilingual> = {
  recruit: { fr: 'Recrue', en: 'Recruit' },
  regular: { fr: 'Régulier', en: 'Regular' },
  veteran: { fr: 'Vétéran', en: 'Veteran' },
  elite: { fr: 'Élite', en: 'Elite' },
}

const GRADE_UID = 'grade'
const idOf = (grade: Grade): string => `grade-${grade}`

/** Never Endurance, so that the book's unggoy and lekgolo soak what it says at any grade. */
const FIGHTING: Characteristic[] = ['agility', 'dexterity', 'strength', 'perception', 'willpower']
/** A better crew, or better software, makes no stronger hull. */
const AIMING: Characteristic[] = ['dexterity', 'perception']

export function gradeOf({ build }: Sheet): Grade | undefined {
  return GRADES.find((grade) => build.talents.some(({ entry }) => entry.id === idOf(grade)))
}

function effect(target: Effect['target'], { value, source }: TableFigure, of?: Characteristic): Effect {
  const amount = clamp(value, EFFECT_RANGE.min, EFFECT_RANGE.max)
  return { target, ...(of && { of }), amount, source }
}

function trainingEffects(subject: Subject, grade: Exclude<Grade, 'regular'>): Effect[] {
  const { sheet, rules } = subject
  const shift = rules.tables[`npc.${grade}Scores`]
  if (isMachine(sheet)) return AIMING.map((key) => effect('characteristic', shift, key))
  const { value: percent, source } = rules.tables[`npc.${grade}HitPoints`]
  const value = Math.round((hitPoints(subject).max.value * percent) / 100)
  return [
    ...FIGHTING.map((key) => effect('characteristic', shift, key)),
    effect('hitPoints', { value, source }),
  ]
}

/** A grade is a talent, so each figure that it changes says so, and the GM can edit or remove it (H91). */
export function withGrade({ sheet, rules }: Subject, grade: Grade): Sheet {
  if (gradeOf(sheet) === grade) return sheet
  const former = sheet.build.talents.filter(({ entry }) => GRADES.some((it) => entry.id === idOf(it)))
  const plain = { sheet: former.map(({ uid }) => uid).reduce(removeCopy, sheet), rules }
  const effects = [
    ...(grade === 'regular' ? [] : trainingEffects(plain, grade)),
    // Fate protects the players' characters (I.3.5).
    effect('fatePoints', { value: -fatePoints(plain).max.value, source: 'house' }),
  ].filter(({ amount }) => amount !== 0)
  if (effects.length === 0) return plain.sheet
  const talent = {
    ...blankEntry('talent', idOf(grade), GRADE_NAMES[grade]),
    source: 'house' as const,
    effects,
  }
  return addTalent(plain.sheet, customCopy(talent), GRADE_UID)
}
