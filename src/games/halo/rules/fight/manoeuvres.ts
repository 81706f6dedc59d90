import { withFighter } from '@/core/fight/fight'
import { about, fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { turnFacts } from '@/games/halo/rules/abilities/held'
import { settled } from '@/games/halo/rules/abilities/terms'
import { addCopy } from '@/games/halo/rules/build'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { isVehicle } from '@/games/halo/rules/machines'
import { immunityTo, resisting } from '@/games/halo/rules/play/afflictions'
import { contest } from '@/games/halo/rules/play/attempts'
import { conditionFor, hasStatus } from '@/games/halo/rules/play/conditions'
import { chanceOfWinning, type Contender } from '@/games/halo/rules/rolls'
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
  { rules, catalogue }: Arena,
): [Contender, Contender] {
  function checkOf({ name, sheet }: HaloFighter, resists: boolean): Contender {
    const strength = characteristicCheck({ sheet, rules }, 'strength')
    const agility = characteristicCheck({ sheet, rules }, 'agility')
    const nimbler = (agility.value - strength.value || agility.score - strength.score) > 0
    const facts = turnFacts(sheet, true)
    const plain = settled(resists && nimbler ? agility : strength, facts)
    const threat = conditionFor(catalogue, kind === 'trip' ? 'prone' : 'grabbed')
    const check = resists ? resisting(plain, sheet, threat, facts) : plain
    return { ...check, label: msg('halo.attack.die.of', { purpose: check.label, name }) }
  }
  return [checkOf(own, kind === 'breakFree'), checkOf(other, kind !== 'breakFree')]
}

export function chanceOfManoeuvre(
  own: HaloFighter,
  other: HaloFighter,
  kind: Manoeuvre,
  arena: Arena,
): number {
  return chanceOfWinning(...contenders(own, other, kind, arena))
}

export function manoeuvreUnmet({ sheet }: HaloFighter, kind: Manoeuvre, { catalogue }: Arena): Label[] {
  const immunity =
    kind !== 'breakFree' && immunityTo(sheet, conditionFor(catalogue, INFLICTS[kind]), turnFacts(sheet, true))
  return immunity ? [immunity.message] : []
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
  const [mine, theirs] = contenders(own, other, kind, arena)
  const test = yield* contest(mine, [theirs], kind)
  const { fight, events } = test.roll.success
    ? pullOff(tried, id, otherId, kind, arena)
    : { fight: tried, events: [] }
  return { fight, reports: [about([own, other], { ...test, title, events: [...test.events, ...events] })] }
}
