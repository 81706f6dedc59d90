import { withFighter } from '@/core/fight/fight'
import { about, fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { addCopy } from '@/games/halo/rules/build'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { isVehicle } from '@/games/halo/rules/machines'
import { chanceInContest, contest } from '@/games/halo/rules/play/attempts'
import { conditionFor, hasStatus } from '@/games/halo/rules/play/conditions'
import type { Contender } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import { spendAttack } from './budget'
import { release } from './melee'
import type { Achieved, Arena, HaloFight, HaloFighter, HaloMove } from './state'

/** The book has figures prone and grabbed, and the extract does not say how (I.4.6, H113). */
export type Manoeuvre = 'trip' | 'grab' | 'breakFree'

const INFLICTS = { trip: 'prone', grab: 'grabbed' } as const

/** Those that would change something between two figures. */
export function manoeuvresAgainst(own: HaloFighter, other: HaloFighter): Manoeuvre[] {
  const held = hasStatus(own.sheet, 'grabbed') && (own.status.heldBy ?? other.id) === other.id
  const onFoot = !isVehicle(own.sheet) && !isVehicle(other.sheet)
  const holds = (['trip', 'grab'] as const).filter((it) => onFoot && !hasStatus(other.sheet, INFLICTS[it]))
  return held ? ['breakFree', ...holds] : holds
}

/** Whoever takes or keeps a hold uses Force; whoever resists it, the better of Force and Agility. */
function contenders(
  own: HaloFighter,
  other: HaloFighter,
  kind: Manoeuvre,
  rules: Rules,
): [Contender, Contender] {
  function checkOf({ name, sheet }: HaloFighter, resists: boolean): Contender {
    const strength = characteristicCheck({ sheet, rules }, 'strength')
    const agility = characteristicCheck({ sheet, rules }, 'agility')
    const nimbler = (agility.value - strength.value || agility.score - strength.score) > 0
    const check = resists && nimbler ? agility : strength
    return { ...check, label: msg('halo.attack.die.of', { purpose: check.label, name }) }
  }
  return [checkOf(own, kind === 'breakFree'), checkOf(other, kind !== 'breakFree')]
}

export function chanceOfManoeuvre(
  own: HaloFighter,
  other: HaloFighter,
  kind: Manoeuvre,
  rules: Rules,
): number {
  const [mine, theirs] = contenders(own, other, kind, rules)
  return chanceInContest(mine, [theirs])
}

/** What a manoeuvre does once its test is won. */
export function pullOff(
  fight: HaloFight,
  id: string,
  otherId: string,
  kind: Manoeuvre,
  arena: Arena,
): Achieved {
  const { name, sheet } = fighterOf(fight, otherId)
  const events = [event(msg(`halo.tracker.event.${kind}`, { name }), 'house')]
  if (kind === 'breakFree') return { fight: release(fight, id), events }
  const status = INFLICTS[kind]
  const hampered = hasStatus(sheet, status)
    ? sheet
    : addCopy(sheet, conditionFor(arena.catalogue, status), arena.newId)
  const after = withFighter(fight, otherId, { sheet: hampered })
  return { fight: kind === 'grab' ? withStatus(after, otherId, { heldBy: id }) : after, events }
}

/**
 * A melee action other than a blow. It costs what a blow would and, won or lost, gives the defender its
 * counter-action (I.4.6). The GM settles an `other`.
 */
export function* manoeuvre(
  start: HaloFight,
  id: string,
  otherId: string,
  kind: Manoeuvre | 'other',
  arena: Arena,
): Step<HaloMove> {
  const [own, other] = [fighterOf(start, id), fighterOf(start, otherId)]
  const title = msg(`halo.tracker.manoeuvre.${kind}`, { name: other.name })
  const tried = spendAttack(start, id, otherId)
  if (kind === 'other') return { fight: tried, reports: [fightReport([own, other], title)] }
  const [mine, theirs] = contenders(own, other, kind, arena.rules)
  const test = yield* contest(mine, [theirs], kind)
  const { fight, events } = test.roll.success
    ? pullOff(tried, id, otherId, kind, arena)
    : { fight: tried, events: [] }
  return { fight, reports: [about([own, other], { ...test, title, events: [...test.events, ...events] })] }
}
