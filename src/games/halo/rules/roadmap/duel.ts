import { uniqBy } from 'es-toolkit/array'
import type { Label } from '@/core/i18n/message'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { attacksWith, inTheOpen, weaponName } from '@/games/halo/rules/fight/attack/attack'
import { oddsOf, type Odds } from '@/games/halo/rules/fight/attack/odds'
import type { Arena } from '@/games/halo/rules/fight/state'
import { inUse } from '@/games/halo/rules/items'
import type { Template } from '@/games/halo/rules/npcs/templates'
import type { Rules } from '@/games/halo/rules/ruleset'
import { restedState, type Item, type Sheet } from '@/games/halo/rules/sheet'
import { mainWeapon } from '@/games/halo/rules/stat-block'

/** In the order in which a step looks for something to tell. `damage` is the mean of PV and PB lost. */
export const MEASURES = ['hit', 'damage', 'down'] as const
export type Measure = (typeof MEASURES)[number]
type Measures = Record<Measure, number>

/** One plain attack on an aware target in the open, on two versions of a sheet (H166). */
export interface OddsShift {
  side: 'dealt' | 'taken'
  weapon: Label
  before: Measures
  after: Measures
}

export interface Duel {
  /** Each of the character's weapons, then the enemy's own. */
  all(before: Sheet, after: Sheet): OddsShift[]
  /** The first weapon for which anything changes, and the enemy's if that does, each with what changes. */
  highlights(before: Sheet, after: Sheet): (OddsShift & { measure: Measure })[]
}

/** The chosen one, or else the usual foe of the character's side. */
export function enemyOf({ build }: Sheet, templates: readonly Template[]): Template | undefined {
  const usual = build.faction?.entry.technology === 'covenant' ? 'marine' : 'sangheili'
  const named = (id: string | null): Template | undefined => templates.find((it) => it.id === id)
  return named(build.goalsEnemy) ?? named(usual) ?? templates[0]
}

const measured = ({ hit, down, hitPoints, shieldPoints }: Odds): Measures => ({
  hit,
  down,
  damage: hitPoints + shieldPoints,
})

/** The weapon in hand first, and bare hands last. */
function weaponsOf(sheet: Sheet): (Item<'weapon'> | null)[] {
  const weapons = [mainWeapon(sheet) ?? [], inUse(sheet, 'weapon')].flat()
  return [...uniqBy(weapons, ({ entry }) => entry.id), null]
}

export function duelWith(template: Sheet, rules: Rules, catalogue: HaloCatalogue): Duel {
  const enemy = { ...template, state: restedState() }
  const arena: Arena = { rules, catalogue, level: 'normal', newId: () => 'imagined' }
  // A step starts from the sheet that the last one left, so each is played out once.
  const known = new WeakMap<Sheet, Map<string, Measures>>()

  function shift(
    side: OddsShift['side'],
    weapon: Item<'weapon'> | null,
    before: Sheet,
    after: Sheet,
  ): OddsShift {
    const [attack] = attacksWith(weapon)
    const key = `${side}:${attack.weaponUid}`
    function on(sheet: Sheet): Measures {
      const table = known.get(sheet) ?? new Map<string, Measures>()
      const [attacker, target] = side === 'dealt' ? [sheet, enemy] : [enemy, sheet]
      const measures =
        table.get(key) ?? measured(oddsOf(attacker, attack, inTheOpen(target, side === 'taken'), arena))
      known.set(sheet, table.set(key, measures))
      return measures
    }
    return {
      side,
      weapon: weaponName(side === 'dealt' ? after : enemy, attack),
      before: on(before),
      after: on(after),
    }
  }
  const taken = (before: Sheet, after: Sheet): OddsShift =>
    shift('taken', mainWeapon(enemy) ?? null, before, after)

  function ifChanged(it: OddsShift): ReturnType<Duel['highlights']> {
    const measure = MEASURES.find((key) => Math.abs(it.after[key] - it.before[key]) > 1e-9)
    return measure ? [{ ...it, measure }] : []
  }

  return {
    all: (before, after) => [
      ...weaponsOf(after).map((weapon) => shift('dealt', weapon, before, after)),
      taken(before, after),
    ],
    highlights(before, after) {
      const defence = ifChanged(taken(before, after))
      for (const weapon of weaponsOf(after)) {
        const attack = ifChanged(shift('dealt', weapon, before, after))
        if (attack.length > 0) return [...attack, ...defence]
      }
      return defence
    },
  }
}
