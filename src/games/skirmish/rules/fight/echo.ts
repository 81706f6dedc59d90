import { total } from '@/core/explain/explained'
import { fighterOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { MOVEMENTS, type Movement } from '@/core/echo/deck'
import type { Engagement, GameEcho } from '@/echo/rules/in-fight'
import type { CardOrder as EchoOrder } from '@/echo/rules/orders'
import type { Option } from '@/echo/rules/ranking'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { blowOf, kindOf, setupOf, weaponFaults, type Attack } from './attack'
import type { Order } from './charts'
import { canAct, isEngaged, isFighting, isVehicle, opponentsOf } from './figures'
import { figureTest, testMorale } from './morale'
import { allowances } from './movement'
import { attackOptions } from './odds'
import type { SkirmishFight, SkirmishFighter } from './state'
import { chanceOf } from './test'
import { giveOrder, unmetForOrder } from './turn'

function options(
  fight: SkirmishFight,
  fighter: SkirmishFighter,
  target: SkirmishFighter,
  { action, caught, distance }: Engagement,
  rules: Rules,
): Option<Attack>[] {
  return attackOptions(fight, fighter.id, target.id, rules, distance ?? 0).flatMap(
    ({ label, attack, odds }) => {
      const setup = setupOf(fight, attack, rules)
      const suits = action === (setup.kind === 'melee' ? 'melee' : 'ranged')
      if (!suits || weaponFaults(setup).length > 0) return []
      const area = !!setup.weapon?.entry.blast
      return {
        label,
        targets: area ? caught : 1,
        area,
        size: total(blowOf(setup)),
        reliability: odds.hitChance,
        effects: [],
        preset: attack,
      }
    },
  )
}

/** The one of the turn's three orders that allows what the card asks. */
function obey(fight: SkirmishFight, id: string, orders: readonly EchoOrder[]): SkirmishFight {
  const done = orders.filter(({ skipped }) => !skipped).map(({ action }) => action)
  const moves = done.some((it) => MOVEMENTS.includes(it as Movement))
  const wanted: Order[] = done.includes('ranged') ? (moves ? ['moveFire'] : ['fire', 'moveFire']) : ['move']
  const order = wanted.find((it) => unmetForOrder(fight, fighterOf(fight, id), it).length === 0)
  return order ? giveOrder(fight, [id], order) : fight
}

function canRun(fighter: SkirmishFighter, rules: Rules): boolean {
  const paces = allowances(fighter, 'standing', fighter.status.terrain, rules)
  return isVehicle(fighter) || paces.some(({ pace, barred }) => pace === 'run' && barred.length === 0)
}

export function skirmishEcho(fight: SkirmishFight, rules: Rules): GameEcho<SkirmishFight, Attack> {
  return {
    turn: '',
    sizeLabel: msg('echo.size.skirmish'),
    measures: true,
    plansOnly: fight.flow.phase === 'orders',
    isFighting,
    isHero: ({ sheet, leads }) => !!leads || sheet.profile.entry.rank !== 'private',
    read: (fighter) => ({
      // One who flees takes no order but to go on fleeing.
      able: canAct(fighter) && fighter.status.stress < 2,
      known: { C: fighter.status.cover !== 'none', ...(isEngaged(fight, fighter.id) && { H: true }) },
      engaged: isEngaged(fight, fighter.id),
      abilities: {
        run: canRun(fighter, rules),
        charge: canRun(fighter, rules) && !isVehicle(fighter),
        climb: !isVehicle(fighter),
        melee: !isVehicle(fighter),
        support: false,
        ranged:
          (isVehicle(fighter) || !isEngaged(fight, fighter.id)) &&
          fighter.sheet.weapons.some((it) => kindOf(it) !== 'melee'),
      },
    }),
    command: (hero) => ({
      label: msg('skirmish.morale.test'),
      chance: chanceOf(figureTest(fight, hero.id, rules)),
      *roll() {
        const report = yield* testMorale(fight, hero.id, rules)
        return { fight, reports: [report], passed: report.roll?.success === true }
      },
    }),
    quarryOf: ({ id, status }) => opponentsOf(fight, id)[0]?.id ?? status.shotAt ?? undefined,
    options: (fighter, target, engagement) => options(fight, fighter, target, engagement, rules),
    obey,
  }
}
