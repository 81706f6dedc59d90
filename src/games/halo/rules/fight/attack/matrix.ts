import { areEnemies } from '@/core/fight/fighters'
import type { Label } from '@/core/i18n/message'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { lineOfFire, positionUnmet } from '@/games/halo/rules/fight/map/line-of-fire'
import type { Arena, HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { unitsLeft } from '@/games/halo/rules/items'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import { armsOf, attacksWith, inTheOpen, weaponOf, type Attack } from './attack'
import { baseCheck, baseDamage } from './exchange'
import { oddsOf, whyHarmless, type Odds } from './odds'
import { situationOf, targetIn } from './orders'
import { gunnerOf, takesTurns } from '@/games/halo/rules/fight/vehicles/crew'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

/** A figure that stands for `count` minions of its group with the same numbers. */
export interface Alike {
  fighter: HaloFighter
  count: number
}

export interface MatrixRow extends Alike {
  attack: Attack
}

export interface MatrixCell {
  odds: Odds
  /** Why it cannot wound; empty if it can. */
  reasons: Label[]
}

const NO_CHANCE: Odds = { hit: 0, wound: 0, down: 0, hitPoints: 0, shieldPoints: 0 }

function merged<Line extends Alike>(lines: Line[], figuresOf: (line: Line) => unknown[]): Line[] {
  const kept = new Map<string, Line>()
  for (const line of lines) {
    const key = JSON.stringify([line.fighter.groupId ?? line.fighter.id, ...figuresOf(line)])
    const first = kept.get(key)
    kept.set(key, first ? { ...first, count: first.count + 1 } : line)
  }
  return [...kept.values()]
}

/** Each weapon that a side can still use, in its plainest mode; bare hands for a figure with none. */
export function matrixRows(fight: HaloFight, sideId: string, rules: Rules, asTheyStand = false): MatrixRow[] {
  const rows = fight.fighters
    .filter(
      (it) => it.sideId === sideId && isFighting(it, rules) && takesTurns(fight, it) && !gunnerOf(fight, it),
    )
    .map(({ id }) => armed(fight, id))
    .flatMap((fighter) => {
      const weapons = armsOf(fighter.sheet).filter((it) => it && unitsLeft(fighter.sheet, it) > 0)
      return (weapons.length > 0 ? weapons : [null]).map((weapon) => ({
        fighter,
        count: 1,
        attack: attacksWith(weapon)[0],
      }))
    })
  return merged(rows, ({ fighter: { sheet, groupId, place, seat }, attack }) => [
    asTheyStand && [place, seat?.vehicleId],
    groupId === null ? attack.weaponUid : weaponOf(sheet, attack)?.entry.id,
    baseCheck({ sheet, rules }, attack).value,
    baseDamage({ sheet, rules }, attack).value,
  ])
}

/** That side's enemies who are still fighting. */
export function matrixColumns(fight: HaloFight, sideId: string, rules: Rules, asTheyStand = false): Alike[] {
  const own = fight.fighters.find((it) => it.sideId === sideId)
  const enemies = fight.fighters.filter((it) => own && areEnemies(fight, own, it) && isFighting(it, rules))
  return merged(
    enemies.map((fighter) => ({ fighter, count: 1 })),
    ({ fighter: { sheet, status, place, seat } }) => [
      asTheyStand && [place, seat?.vehicleId],
      ...[armorClass(sheet), armorClass(sheet, 'touch'), soak(sheet)].map(({ value }) => value),
      ...[hitPoints, shieldPoints].map((pool) => pool({ sheet, rules }).current),
      status.cover,
      status.aware,
    ],
  )
}

/** `asTheyStand` counts the target's cover, awareness and melee, and all that the map says; otherwise it is aware and in the open. */
export function matrixCell(
  fight: HaloFight,
  { fighter, attack: way }: MatrixRow,
  enemy: HaloFighter,
  arena: Arena,
  asTheyStand: boolean,
): MatrixCell {
  const { rules } = arena
  const order = { ...way, attackerId: fighter.id, targetId: enemy.id }
  const onMap = asTheyStand && lineOfFire(fight, order, rules) && situationOf(fight, order, rules)
  const attack = onMap ? onMap.attack : way
  const target = asTheyStand ? targetIn(fight, fighter.id, enemy, rules) : inTheOpen(enemy.sheet, enemy.hero)
  const barred = onMap ? positionUnmet(fight, order, rules) : []
  if (barred.length > 0) return { odds: NO_CHANCE, reasons: barred }
  const odds = oddsOf(fighter.sheet, attack, target, arena)
  return { odds, reasons: odds.wound > 0 ? [] : whyHarmless(fighter.sheet, attack, target, arena) }
}
