import { uniqBy } from 'es-toolkit/array'
import { msg, type Label } from '@/core/i18n/message'
import { everyAbility } from '@/games/halo/rules/abilities/held'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { attacksWith, inTheOpen, weaponName } from '@/games/halo/rules/fight/attack/attack'
import { ticksOf } from '@/games/halo/rules/fight/attack/exchange'
import { oddsOf, type Odds } from '@/games/halo/rules/fight/attack/odds'
import type { Arena } from '@/games/halo/rules/fight/state'
import { setShieldPoints } from '@/games/halo/rules/health'
import { inUse } from '@/games/halo/rules/items'
import type { Template } from '@/games/halo/rules/npcs/templates'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import { restedState, withState, type Item, type Sheet } from '@/games/halo/rules/sheet'
import { mainWeapon } from '@/games/halo/rules/stat-block'

/** In the order in which a step looks for something to tell. `damage` is the mean of PV and PB lost. */
export const MEASURES = ['hit', 'damage', 'down'] as const
export type Measure = (typeof MEASURES)[number]
type Measures = Record<Measure, number>

/** One plain attack on an aware target in the open, on two versions of a sheet (H166). */
export interface OddsShift {
  side: 'dealt' | 'taken'
  /** The weapon, then whatever else is assumed. */
  means: Label[]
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

const measured = (odds: Odds): Measures => ({
  hit: odds.hit,
  down: odds.down,
  damage: odds.hitPoints + odds.shieldPoints,
})

/** The weapon in hand first, and bare hands last. */
function weaponsOf(sheet: Sheet): (Item<'weapon'> | null)[] {
  const weapons = [mainWeapon(sheet) ?? [], inUse(sheet, 'weapon')].flat()
  return [...uniqBy(weapons, ({ entry }) => entry.id), null]
}

/** One way to attack. A shield is hit by touch, so skill often tells only once it is down. */
interface Trial {
  side: OddsShift['side']
  weapon: Item<'weapon'> | null
  shieldDown?: boolean
  /** With the bonuses that only the table can vouch for, such as keeping still. */
  favoured?: boolean
  /** What an ability waits for: an enemy caught unaware, or a first lost PV. */
  given?: 'targetUnaware' | 'wounded'
}

/** The same trials again, in each circumstance that one of the sheet's abilities waits for. */
const inCircumstances = (
  sheet: Sheet,
  trials: readonly Trial[],
  all: NonNullable<Trial['given']>[],
): Trial[] =>
  all
    .filter((given) => everyAbility(sheet).some(({ ability }) => ability.when?.[given]))
    .flatMap((given) => trials.map((it) => ({ ...it, given })))

export function duelWith(template: Sheet, rules: Rules, catalogue: HaloCatalogue): Duel {
  const enemy = { ...template, state: restedState() }
  const unshielded = setShieldPoints({ sheet: enemy, rules }, 0)
  const hasShield = shieldPoints({ sheet: enemy, rules }).current > 0
  const arena: Arena = { rules, catalogue, level: 'normal', newId: () => 'imagined' }
  const defence: Trial = { side: 'taken', weapon: mainWeapon(enemy) ?? null }
  // A step starts from the sheet that the last one left, so each is played out once.
  const known = new WeakMap<Sheet, Map<string, Measures>>()

  const favours = (sheet: Sheet, { weapon }: Trial): number[] =>
    ticksOf({ sheet, rules }, attacksWith(weapon)[0]).flatMap(({ index, term }) =>
      term.amount > 0 ? index : [],
    )

  function measure(sheet: Sheet, trial: Trial): Measures {
    const { side, weapon, shieldDown = false, favoured, given } = trial
    const attack = { ...attacksWith(weapon)[0], ticked: favoured ? favours(sheet, trial) : [] }
    const key = JSON.stringify([side, attack, shieldDown, given])
    const table = known.get(sheet) ?? new Map<string, Measures>()
    const own = given === 'wounded' ? withState(sheet, { hitPointsLost: 1 }) : sheet
    const foe = { ...inTheOpen(shieldDown ? unshielded : enemy), aware: given !== 'targetUnaware' }
    const [attacker, target] = side === 'dealt' ? [own, foe] : [enemy, inTheOpen(own, true)]
    const measures = table.get(key) ?? measured(oddsOf(attacker, attack, target, arena))
    known.set(sheet, table.set(key, measures))
    return measures
  }

  function shift(trial: Trial, before: Sheet, after: Sheet): OddsShift {
    const { side, weapon, shieldDown, favoured, given } = trial
    const means = [
      weaponName(side === 'dealt' ? after : enemy, { weaponUid: weapon?.uid ?? null }),
      ...(shieldDown ? [msg('halo.roadmap.shieldDown')] : []),
      ...(favoured ? [msg('halo.roadmap.favoured')] : []),
      ...(given ? [msg(`halo.ability.when.${given}`)] : []),
    ]
    return { side, means, before: measure(before, trial), after: measure(after, trial) }
  }

  function attacksOf(sheet: Sheet): Trial[] {
    const plain = weaponsOf(sheet).flatMap((weapon) =>
      (hasShield ? [false, true] : [false]).map((shieldDown): Trial => ({
        side: 'dealt',
        weapon,
        shieldDown,
      })),
    )
    return [
      ...plain,
      ...plain.flatMap((it) => (favours(sheet, it).length > 0 ? { ...it, favoured: true } : [])),
      ...inCircumstances(sheet, plain, ['targetUnaware', 'wounded']),
    ]
  }

  const defencesOf = (sheet: Sheet): Trial[] => [defence, ...inCircumstances(sheet, [defence], ['wounded'])]

  function firstChange(trials: Trial[], before: Sheet, after: Sheet): ReturnType<Duel['highlights']> {
    for (const trial of trials) {
      const it = shift(trial, before, after)
      const changed = MEASURES.find((key) => Math.abs(it.after[key] - it.before[key]) > 1e-9)
      if (changed) return [{ ...it, measure: changed }]
    }
    return []
  }

  return {
    all(before, after) {
      const rows = [...attacksOf(after), ...defencesOf(after)].map((trial) => ({
        trial,
        it: shift(trial, before, after),
      }))
      // An assumption that changes nothing for a weapon needs no row.
      const distinct = uniqBy(rows, ({ trial, it }) =>
        JSON.stringify([it.side, trial.weapon?.uid, it.before, it.after]),
      )
      return distinct.map(({ it }) => it)
    },
    highlights: (before, after) =>
      [attacksOf(after), defencesOf(after)].flatMap((trials) => firstChange(trials, before, after)),
  }
}
