import type { Glance, StatBlock } from '@/core/game/game'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { ammunitionOf, weaponState } from './ammunition'
import { mountOf } from './build'
import type { Weapon } from './entries'
import {
  bodyArmor,
  costOf,
  driveOf,
  facingsOf,
  fitCrew,
  isOutOfAction,
  plating,
  propulsionLabel,
  scoreOf,
} from './figures'
import type { Rules } from './ruleset'
import { vehicleOf, type Body, type Carried, type Sheet } from './sheet'
import { SCORES } from './vocabulary'

export const pair = (name: Label, value: Label | number): Label => msg('skirmish.sheet.pair', { name, value })

/** Wounds have no ceiling, so each one takes a share of what is left. */
function healthOf(sheet: Sheet): number {
  if (isOutOfAction(sheet)) return 0
  const harms = vehicleOf(sheet) ? troublesOf(sheet).length : sheet.state.wounds.length
  return 0.6 ** harms
}

export function glance(sheet: Sheet, rules: Rules): Glance {
  const { entry } = sheet.profile
  return {
    traits: [entry.name],
    accent: entry.accent,
    health: healthOf(sheet),
    figures: {
      ...recordOf(SCORES, (score) => scoreOf(sheet, rules, score).value),
      cost: costOf(sheet).value,
      weapon: sheet.weapons[0]?.entry.name,
    },
  }
}

function bodyTroubles({ wounds, condition }: Body): Label[] {
  return [
    ...(condition === 'conscious' ? [] : [msg(`skirmish.condition.${condition}`)]),
    ...(wounds.length > 0 ? [msg('skirmish.sheet.woundCount', { count: wounds.length })] : []),
  ]
}

/** Whatever is wrong with the figure now, in a few words each. */
export function troublesOf(sheet: Sheet): Label[] {
  const vehicle = vehicleOf(sheet)
  if (!vehicle) return bodyTroubles(sheet.state)
  const { destroyed, fire, propulsion, halvings, turret } = sheet.state
  if (destroyed) return [msg('skirmish.sheet.destroyed')]
  const fit = fitCrew(sheet).length
  return [
    fire !== 'none' && msg(`skirmish.fireState.${fire}`),
    propulsion !== 'working' ? propulsionLabel(sheet) : halvings > 0 && msg('skirmish.sheet.slowed'),
    vehicle.turret &&
      turret !== 'working' &&
      labelled(msg('skirmish.field.turret'), msg(`skirmish.turretState.${turret}`)),
    fit < vehicle.crew && msg('skirmish.sheet.crewFit', { fit, seats: vehicle.crew }),
  ].filter((label) => label !== false)
}

/** Whether a field means something for this weapon. */
export function usesField({ category, burst }: Weapon, field: string): boolean {
  const firearm = category === 'firearm'
  const ranged = !['melee', 'grenade', 'antiTankGrenade'].includes(category)
  const used: Record<string, boolean> = {
    longRange: ranged,
    maxRange: ranged,
    blast: !['melee', 'firearm', 'bow'].includes(category),
    burst: firearm,
    magazineDie: firearm && burst === 'automatic',
    capacity: firearm,
    magazines: category !== 'melee',
    silenced: firearm,
  }
  return used[field] ?? true
}

export function weaponRanges(weapon: Weapon): Label[] {
  return (['longRange', 'maxRange', 'blast'] as const)
    .filter((field) => usesField(weapon, field) && weapon[field] > 0)
    .map((field) => msg(`skirmish.sheet.${field}`, { value: weapon[field] }))
}

export function weaponTraits(weapon: Weapon): Label[] {
  const { burst, magazineDie, silenced } = weapon
  return [
    usesField(weapon, 'burst') && burst !== 'none' && msg(`skirmish.burst.${burst}`),
    usesField(weapon, 'magazineDie') && magazineDie !== 'none' && msg(`skirmish.magazineDie.${magazineDie}`),
    usesField(weapon, 'silenced') && silenced && msg('skirmish.field.silenced'),
  ].filter((label) => label !== false)
}

export function weaponSummary(weapon: Weapon): Label[] {
  return [
    msg('skirmish.sheet.damage', { value: weapon.damage }),
    ...weaponRanges(weapon),
    ...weaponTraits(weapon),
  ]
}

/** What is special about this one weapon, as it is now. */
export function weaponNotes(sheet: Sheet, { uid, recovered }: Carried): Label[] {
  const { repair } = weaponState(sheet, uid)
  return [
    ...(recovered ? [msg('skirmish.sheet.recovered')] : []),
    ...(repair === 'working' ? [] : [msg(`skirmish.repair.${repair}`)]),
  ]
}

function weaponLine(sheet: Sheet, weapon: Carried): Label {
  const { feed, left, capacity, spares } = ammunitionOf(sheet, weapon)
  const supply = {
    none: [],
    magazine: [msg('skirmish.sheet.magazineLine', { left, capacity, spares })],
    rounds: [msg('skirmish.sheet.roundsLine', { left, capacity })],
  }[feed]
  const mount = mountOf(sheet, weapon)
  const details = [
    ...(mount === 'hand' ? [] : [msg(`skirmish.mount.${mount}`)]),
    ...weaponSummary(weapon.entry),
    ...supply,
    ...weaponNotes(sheet, weapon),
  ]
  return msg('skirmish.sheet.weaponLine', { name: weapon.entry.name, details })
}

export function statBlock(sheet: Sheet, rules: Rules): StatBlock {
  const { entry } = sheet.profile
  const scores = SCORES.map((score) => [score, scoreOf(sheet, rules, score).value] as const)
  const plates = facingsOf(sheet).map((facing) => [facing, plating(sheet, facing).value] as const)
  const cost = costOf(sheet).value
  const armor = bodyArmor(sheet, rules).value
  const [speed, acceleration] = [driveOf(sheet, 'speed').value, driveOf(sheet, 'acceleration').value]
  const own: StatBlock['lines'] =
    entry.kind === 'soldier'
      ? [
          {
            label: msg('skirmish.sheet.armor'),
            parts: [
              armor > 0
                ? msg('skirmish.sheet.armorLine', {
                    name: msg(`skirmish.armorClass.${entry.armorClass}`),
                    armor,
                  })
                : msg(`skirmish.armorClass.${entry.armorClass}`),
            ],
          },
        ]
      : [
          {
            label: msg('skirmish.sheet.plating'),
            parts: plates.map(([facing, value]) => pair(msg(`skirmish.facing.${facing}`), value)),
          },
          {
            label: msg('skirmish.kind.vehicle'),
            parts: [
              pair(msg('skirmish.field.speed'), speed),
              pair(msg('skirmish.field.acceleration'), acceleration),
              pair(msg('skirmish.field.crew'), entry.crew),
              ...(entry.tracked ? [msg('skirmish.field.tracked')] : []),
            ],
          },
        ]
  const lines = [
    {
      label: msg('skirmish.sheet.scores'),
      parts: scores.map(([score, value]) => pair(msg(`skirmish.score.${score}`), value)),
    },
    { label: msg('skirmish.field.rank'), parts: [msg(`skirmish.rank.${entry.rank}`)] },
    ...own,
    { label: msg('skirmish.field.weapons'), parts: sheet.weapons.map((it) => weaponLine(sheet, it)) },
    { label: msg('skirmish.sheet.state'), parts: troublesOf(sheet) },
    { label: msg('skirmish.sheet.cost'), parts: [msg('skirmish.sheet.points', { value: cost })] },
  ]
  return {
    derived: {
      kind: entry.kind,
      ...Object.fromEntries(scores),
      cost,
      outOfAction: isOutOfAction(sheet),
      ...(entry.kind === 'soldier'
        ? { armor, wounds: sheet.state.wounds.length }
        : { plating: Object.fromEntries(plates), speed, acceleration }),
    },
    lines: lines.filter(({ parts }) => parts.length > 0),
  }
}
