import type { Shown } from '@/core/action/plan'
import { msg, type Label } from '@/core/i18n/message'
import { armorClass, soak } from '@/games/halo/rules/armor'
import {
  attackCheck,
  unarmedCheck,
  unarmedDamage,
  unarmedName,
  weaponDamage,
} from '@/games/halo/rules/attacks'
import { score } from '@/games/halo/rules/characteristics'
import { commandCheck, initiativeCheck, skillCheck } from '@/games/halo/rules/checks'
import { FATIGUE_STAGES, fatigueLimit } from '@/games/halo/rules/fatigue'
import { inUse } from '@/games/halo/rules/items'
import { loadLimit } from '@/games/halo/rules/load'
import { distance } from '@/games/halo/rules/movement'
import { fatePoints, hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item, OwnedSkill, Sheet, Subject } from '@/games/halo/rules/sheet'
import { ownedSkill } from '@/games/halo/rules/skills'
import { ARMOR_CLASSES, CHARACTERISTICS, SPEEDS } from '@/games/halo/rules/vocabulary'

/** A figure of a later sheet, beside what it is on an earlier one. */
export interface Evolution {
  label: Label
  shown: Shown
  was: number
  unit?: 'kg' | 'm'
}

export interface SheetEvolution {
  scores: Evolution[]
  vitals: Evolution[]
  weapons: { name: Label; attack: Evolution; damage: Evolution }[]
  skills: (Evolution & { level: number; levelWas: number })[]
  body: Evolution[]
}

const hasChanged = ({ shown, was }: Evolution): boolean => shown.value !== was

/** Purchases never change what is carried, so both sheets have the same weapons. */
export function evolutionOf(before: Sheet, after: Sheet, rules: Rules): SheetEvolution {
  function figure(read: (subject: Subject) => Shown, details: Partial<Evolution> = {}): Evolution {
    const shown = read({ sheet: after, rules })
    return { label: shown.label, shown, was: read({ sheet: before, rules }).value, ...details }
  }
  const modifier = (read: (subject: Subject) => Shown): Evolution =>
    figure((it) => ({ ...read(it), signed: true }))
  const levelOn = (sheet: Sheet, { entry }: OwnedSkill): OwnedSkill['level'] =>
    ownedSkill(sheet, entry.id)?.level ?? 0
  const armed = (weapon: Item<'weapon'> | null): SheetEvolution['weapons'][number] => ({
    name: weapon?.entry.name ?? unarmedName(after),
    attack: modifier((it) => (weapon ? attackCheck(it, weapon) : unarmedCheck(it))),
    damage: figure(({ sheet }) => (weapon ? weaponDamage(sheet, weapon) : unarmedDamage(sheet))),
  })
  const shield = figure((it) => shieldPoints(it).max, { label: msg('halo.shieldPoints.short') })

  return {
    scores: CHARACTERISTICS.map((key) => figure(({ sheet }) => score(sheet, key))),
    vitals: [
      figure((it) => hitPoints(it).max, { label: msg('halo.hitPoints.short') }),
      ...(shield.shown.value > 0 ? [shield] : []),
      ...ARMOR_CLASSES.map((kind) =>
        figure(({ sheet }) => armorClass(sheet, kind), { label: msg(`halo.armorClass.${kind}.short`) }),
      ),
      modifier(initiativeCheck),
      modifier(commandCheck),
      figure((it) => fatePoints(it).max, { label: msg('halo.fatePoints.short') }),
    ],
    weapons: [...inUse(after, 'weapon'), null].map(armed),
    skills: after.build.skills
      .filter(({ level }) => level > 0)
      .map((skill) => ({
        ...modifier((it) => skillCheck(it, { ...skill, level: levelOn(it.sheet, skill) })),
        level: skill.level,
        levelWas: levelOn(before, skill),
      })),
    body: [
      figure(({ sheet }) => soak(sheet)),
      ...FATIGUE_STAGES.map((stage) => figure((it) => fatigueLimit(it, stage))),
      ...SPEEDS.map((speed) => figure((it) => distance(it, speed), { unit: 'm' })),
      figure((it) => loadLimit(it, 'carry'), { unit: 'kg' }),
    ],
  }
}

/** What a step changes besides scores and attacks, which its name and its odds already tell. */
export function sideEffects(before: Sheet, after: Sheet, rules: Rules): Label[] {
  const { vitals, skills, body } = evolutionOf(before, after, rules)
  return [...vitals, ...skills, ...body]
    .filter(hasChanged)
    .map(({ label: name, was: from, shown: { value: to, signed } }) =>
      msg(signed ? 'halo.roadmap.modifierChange' : 'halo.roadmap.figureChange', { name, from, to }),
    )
}
