import { event } from '@/core/dice/log'
import { die, relabelled, type Step } from '@/core/dice/step'
import { withFighter, type FightReport } from '@/core/fight/fight'
import { about } from '@/core/fight/fighters'
import { carrierOf } from '@/core/fight/seats'
import { msg } from '@/core/i18n/message'
import type { Arena, HaloFight, HaloFighter, HaloMove } from '@/games/halo/rules/fight/state'
import { vitalState, type Outcome } from '@/games/halo/rules/health'
import { blowOf } from '@/games/halo/rules/play/blow'
import { takeDamage } from '@/games/halo/rules/play/damage'
import { reportOf } from '@/games/halo/rules/play/harm'
import { putOut } from './boarding'

/** Like a fall, which neither shield nor armour stops. */
function* crash({ sheet, hero }: HaloFighter, { rules, ...stakes }: Arena): Step<Outcome> {
  const [dice, { value: sides, source }] = [
    rules.tables['vehicle.wreckDice'].value,
    rules.tables['vehicle.wreckDie'],
  ]
  if (sheet.state.dead || dice === 0) return { sheet, events: [] }
  let amount = 0
  for (let number = 1; number <= dice; number++)
    amount += yield* die(sides, msg('halo.vehicle.die', { number }))
  const blow = blowOf(amount, ['blunt'], { delivery: 'hazard' })
  const hurt = yield* takeDamage({ sheet, rules }, blow, { ...stakes, hero })
  return {
    sheet: hurt.sheet,
    events: [event(msg('halo.vehicle.crash', { dice, sides, amount }), source), ...hurt.events],
  }
}

/** Whoever is still in a destroyed vehicle is hurt, and thrown out beside it (H189). */
export function* clearWrecks(start: HaloFight, arena: Arena): Step<HaloMove> {
  let fight = start
  const reports: FightReport[] = []
  for (const occupant of start.fighters) {
    const wreck = carrierOf(start, occupant)
    if (!wreck || vitalState({ sheet: wreck.sheet, rules: arena.rules }) === 'standing') continue
    const { id, name } = occupant
    const outcome = yield* relabelled(crash(occupant, arena), (purpose) =>
      msg('halo.attack.die.of', { purpose, name }),
    )
    fight = putOut(withFighter(fight, id, { sheet: outcome.sheet }), id)
    const title = msg('halo.vehicle.thrownOut', { name, vehicle: wreck.name })
    reports.push(about([occupant, wreck], reportOf(title, occupant.sheet, outcome)))
  }
  return { fight, reports }
}
