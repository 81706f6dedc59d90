import { msg, type Label } from '@/core/i18n/message'
import { listedOfKind } from '@/core/catalogue/pack'
import {
  characteristicCheck,
  commandCheck,
  initiativeCheck,
  skillCheck,
  type Check,
} from '@/games/halo/rules/checks'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { ownedSkill } from '@/games/halo/rules/skills'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'

export const TEST_FAMILIES = ['characteristics', 'skills', 'other'] as const

/** A test that the GM can ask of everyone at once. */
export interface GroupTest {
  id: string
  family: (typeof TEST_FAMILIES)[number]
  label: Label
  checkFor(subject: Subject): Check
}

/** A skill that only one member knows is offered too: the others attempt it untrained. */
export function groupTests(sheets: readonly Sheet[], catalogue: HaloCatalogue): GroupTest[] {
  const known = [...sheets.flatMap(({ build }) => build.skills), ...listedOfKind(catalogue, 'skill')]
  const skills = new Map(known.map(({ entry }) => [entry.id, entry]))
  return [
    ...CHARACTERISTICS.map((key): GroupTest => ({
      id: `test:${key}`,
      family: 'characteristics',
      label: msg(`halo.characteristic.${key}`),
      checkFor: (subject) => characteristicCheck(subject, key),
    })),
    ...[...skills.values()].map((entry): GroupTest => ({
      id: `skill:${entry.id}`,
      family: 'skills',
      label: entry.name,
      checkFor: (subject) => skillCheck(subject, ownedSkill(subject.sheet, entry.id) ?? { entry, level: 0 }),
    })),
    { id: 'initiative', family: 'other', label: msg('halo.initiative'), checkFor: initiativeCheck },
    { id: 'command', family: 'other', label: msg('halo.command'), checkFor: commandCheck },
  ]
}

/** From each member's own chance, as each rolls a die of its own. */
export function groupOdds(chances: readonly number[]): { any: number; all: number } {
  const product = (factors: readonly number[]): number => factors.reduce((so, factor) => so * factor, 1)
  if (chances.length === 0) return { any: 0, all: 0 }
  return { any: 1 - product(chances.map((chance) => 1 - chance)), all: product(chances) }
}
