import { bringTo, explain, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import type { Source } from '@/core/explain/source'
import type { Fighter } from '@/core/fight/fight'
import { reviewOf } from '@/core/fight/review'
import { recordAward } from '@/games/halo/rules/advancement/ledger'
import type { Sheet } from '@/games/halo/rules/sheet'
import { isFighting } from './figures'
import type { Arena, HaloFight } from './state'
import { isInert } from './vehicles/crew'

const FIGHTS_PER_MISSION = 5

/** The XP proposed for each player's character. The book only says that a harder level pays more (I.6.1, H98). */
export function fightAward({ sides, fighters }: HaloFight, { rules, level }: Arena): Explained {
  // A vehicle without a crew of its own is no enemy left to overcome.
  const enemies = fighters.filter(
    (it) =>
      sides.some(({ id, friendly }) => id === it.sideId && !friendly) &&
      !(isInert(it) && isFighting(it, rules)),
  )
  const overcome = enemies.filter((it) => !isFighting(it, rules)).length
  const { value: factor, source } = rules.tables[`award.${level}`]
  const mission = tableTerm(rules, 'award.mission', msg('halo.review.missionAward'))

  const terms: Term[] = [mission]
  let exact = mission.amount
  function scale(by: number, label: Label, from: Source): void {
    exact *= by
    terms.push(bringTo(Math.round(exact), terms, label, from))
  }
  scale(1 / FIGHTS_PER_MISSION, msg('halo.review.share', { count: FIGHTS_PER_MISSION }), 'house')
  scale(
    overcome / (enemies.length || 1),
    msg('halo.review.overcome', { overcome, count: enemies.length }),
    'house',
  )
  scale(factor, msg('halo.term.multiplied', { cause: msg(`halo.missionLevel.${level}`), factor }), source)
  return explain({ label: msg('halo.review.proposed'), topic: 'advancement' }, terms)
}

/** The GM's figure for it, or else the one for every player's character who is alive. */
export function experienceOf(fight: HaloFight, { id, hero, sheet }: Fighter<Sheet>, arena: Arena): number {
  const { award, awards } = reviewOf(fight)
  return awards[id] ?? (hero && !sheet.state.dead ? (award ?? fightAward(fight, arena).value) : 0)
}

export function rewarded(
  fight: HaloFight,
  fighter: Fighter<Sheet>,
  title: string,
  date: string,
  arena: Arena,
): Sheet {
  const amount = experienceOf(fight, fighter, arena)
  return amount === 0 ? fighter.sheet : recordAward(fighter.sheet, { date, title, amount }, arena.newId())
}
