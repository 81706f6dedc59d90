import { total } from '@/core/explain/explained'
import { fighterOf, withStatus } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { MOVEMENTS, type Movement } from '@/core/echo/deck'
import { isAllowed } from '@/core/action/plan'
import type { Engagement, GameEcho } from '@/echo/rules/in-fight'
import type { CardOrder } from '@/echo/rules/orders'
import type { Option } from '@/echo/rules/ranking'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { driveOf } from '@/games/skirmish/rules/figures'
import { blowOf, kindOf, setupOf, weaponFaults, plainAttack, type Attack } from './attack'
import type { Order } from './charts'
import { canAct, isEngaged, isFighting, isVehicle, opponentsOf } from './figures'
import { usualCover } from './map/obstacles'
import { figureTest, testMorale } from './morale'
import { allowances } from './movement'
import { attackOptions } from './odds'
import type { SkirmishFight, SkirmishFighter } from './state'
import { chanceOf } from './test'
import { planOrder } from './turn'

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

const canMove = (fighter: SkirmishFighter): boolean =>
  !isVehicle(fighter) || driveOf(fighter.sheet, 'speed').value > 0

/** The one of the turn's three orders that allows what the card asks. */
function obey(
  fight: SkirmishFight,
  id: string,
  orders: readonly Pick<CardOrder, 'action' | 'skipped'>[],
): SkirmishFight {
  const done = orders.filter(({ skipped }) => !skipped).map(({ action }) => action)
  const moves = done.some((it) => MOVEMENTS.includes(it as Movement))
  const fighter = fighterOf(fight, id)
  const shoots = done.includes('ranged') || !canMove(fighter)
  const wanted: Order[] = shoots ? (moves ? ['moveFire'] : ['fire', 'moveFire']) : ['move']
  const order = wanted.find((it) => isAllowed(planOrder(fight, [fighter], it)))
  return order ? withStatus(fight, id, { order }) : fight
}

/** It has a weapon to shoot or throw that is neither broken nor empty. */
export function isArmed(fight: SkirmishFight, { id, sheet }: SkirmishFighter, rules: Rules): boolean {
  return sheet.weapons.some((weapon) => {
    const attack = plainAttack(fight, { attackerId: id, targetId: null, weaponUid: weapon.uid }, rules)
    return kindOf(weapon) !== 'melee' && weaponFaults(setupOf(fight, attack, rules)).length === 0
  })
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
      known: {
        C: usualCover(fight, fighter, rules) !== 'none',
        ...(isEngaged(fight, fighter.id) && { H: true }),
      },
      engaged: isEngaged(fight, fighter.id),
      abilities: {
        move: canMove(fighter),
        run: canRun(fighter, rules),
        charge: canRun(fighter, rules) && !isVehicle(fighter),
        climb: !isVehicle(fighter),
        melee: !isVehicle(fighter),
        support: false,
        ranged: (isVehicle(fighter) || !isEngaged(fight, fighter.id)) && isArmed(fight, fighter, rules),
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
