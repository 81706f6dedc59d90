import type { RuleEvent } from '@/core/dice/log'
import type { Label } from '@/core/i18n/message'
import { voiceRange } from '@/games/cry-havoc/rules/animals'
import { carries, hasRule, isMounted, profileOf } from '@/games/cry-havoc/rules/figure'
import {
  hasReach,
  holdsPike,
  inPikes,
  isBird,
  isFalconTactic,
  isSwarm,
  type Engagement,
  type MeleeTactic,
} from './engagement'
import { animalsOf, bondOf, inWall, masterOf } from './links'
import { broken, inactive, lacking, listed, outOfTurn } from './plan'
import { isActive, isOnTable, type Arena, type HavocFighter } from './state'
import { BOOK, reminder, words } from './words'

/** What forbids any attack, by hand or from afar. */
export function attackUnmet(
  { fight }: Arena,
  attackers: HavocFighter[],
  targets: HavocFighter[],
  withFire: boolean,
): Label[] {
  const aimsAt = (id: string): boolean => targets.some((it) => it.id === id)
  const pinned = ({ id }: HavocFighter): boolean => {
    const birds = fight.fighters.filter(({ status }) => status.clingsTo === id)
    return birds.length > 0 && !birds.some((bird) => aimsAt(bird.id))
  }
  const isAlly = (target: HavocFighter): boolean =>
    attackers.some(({ sideId, status }) => sideId === target.sideId && status.conduct !== 'nearest')
  return [
    ...inactive(attackers),
    ...broken('ally', targets.filter(isAlly)),
    ...broken(
      'prisoner',
      targets.filter(({ status }) => status.captivity === 'held'),
    ),
    ...broken('pinned', attackers.filter(pinned)),
    ...broken(
      'fleeing',
      attackers.filter(({ status }) => status.conduct === 'flees'),
    ),
    ...broken('swarm', withFire ? [] : targets.filter(isSwarm)),
  ]
}

function supportUnmet(it: Engagement): Label[] {
  const { fight, rules, attackers, defenders } = it
  const kneels = (figures: HavocFighter[]): boolean =>
    figures.some(({ status }) => status.posture === 'kneeling')
  const isCompanion = (figure: HavocFighter): boolean =>
    bondOf(fight, figure) === 'companion' && defenders.some(({ id }) => id === figure.status.masterId)
  // The second rank of a spear wall, like a pike in formation, reaches past an ally who is standing.
  const ranked = (figure: HavocFighter): boolean =>
    inPikes(figure) || (figure.status.secondRank && hasReach(figure))
  const unranked = it.attackSupport.filter((figure) => !ranked(figure))
  return [
    ...inactive([...it.attackSupport, ...it.defenceSupport]),
    ...lacking(kneels(attackers) ? ['polearmOrPike'] : 'polearmOverAlly', unranked, rules),
    ...broken(
      'pikeLost',
      it.attackSupport.filter((figure) => carries(figure.sheet, 'pike') && !hasReach(figure)),
    ),
    ...broken('support', kneels(defenders) ? [] : it.defenceSupport.filter((figure) => !isCompanion(figure))),
  ]
}

function duelUnmet({
  fight,
  melee,
  attackers,
  defenders,
  attackSupport,
  defenceSupport,
}: Engagement): Label[] {
  const { duel } = fight.flow
  if (!duel) return []
  const everyone = [...attackers, ...defenders, ...attackSupport, ...defenceSupport]
  return [
    ...broken(
      'outsideDuel',
      everyone.filter(({ id }) => !duel.includes(id)),
    ),
    ...listed(melee.tactic === 'hamstring' && words('unmet.foul')),
  ]
}

function animalUnmet({ fight, melee, attackers, defenders, defender }: Engagement): Label[] {
  const hasClimbed = ({ status: { dive } }: HavocFighter): boolean =>
    dive?.targetId === defender.id && dive.round < fight.round
  const isMasterless = (figure: HavocFighter): boolean => {
    const master = masterOf(fight, figure)
    return master !== undefined && bondOf(fight, figure) === 'huntMaster' && !isOnTable(master)
  }
  return [
    ...broken(
      'harassing',
      defenders.filter(({ status }) => status.harassing),
    ),
    ...broken('notBird', isFalconTactic(melee.tactic) ? attackers.filter((it) => !isBird(it)) : []),
    ...broken('notClimbed', melee.tactic === 'dive' ? attackers.filter((it) => !hasClimbed(it)) : []),
    ...broken(
      'climbing',
      attackers.filter(({ status }) => status.dive?.round === fight.round && melee.tactic !== 'dive'),
    ),
    ...broken('masterless', attackers.length > 1 ? attackers.filter(isMasterless) : []),
  ]
}

/** One attack in its side's turn, or as many as a passing charge has declared. A duel is fought outside the turns. */
function turnUnmet(it: Engagement): Label[] {
  if (it.fight.flow.duel) return []
  const allowed = it.melee.tactic === 'passingCharge' ? it.melee.passes : 1
  return [
    ...outOfTurn(it, it.attackers),
    ...broken(
      'hasAttacked',
      [...it.attackers, ...it.attackSupport].filter(({ status }) => status.blows >= allowed),
    ),
  ]
}

export function meleeUnmet(it: Engagement): Label[] {
  const { rules, attackers, melee } = it
  const { tactic } = melee
  const moves =
    it.has('charge') || ['push', 'unbalance', 'jump', 'passingCharge', 'hamstring'].includes(tactic)
  const rushes = it.has('charge') || tactic === 'push' || tactic === 'unbalance'
  return [
    ...attackUnmet(it, attackers, it.defenders, it.has('fire')),
    ...(tactic === 'plain' || isFalconTactic(tactic) ? [] : lacking(tactic, attackers, rules)),
    ...lacking('ferociousCharge', it.has('ferocious') ? attackers : [], rules),
    ...listed(it.has('ferocious') && !rushes && words('unmet.noCharge')),
    ...broken(
      'cannotMove',
      moves ? attackers.filter(({ status }) => status.immobilised || status.posture !== 'standing') : [],
    ),
    ...supportUnmet(it),
    ...duelUnmet(it),
    ...animalUnmet(it),
    ...turnUnmet(it),
  ]
}

const TACTIC_NOTES: Record<MeleeTactic, RuleEvent | null> = {
  plain: null,
  stun: reminder('stun', BOOK.stun),
  unbalance: reminder('unbalance', BOOK.unbalance),
  push: reminder('push', BOOK.push),
  jump: reminder('jump', BOOK.jump),
  passingCharge: reminder('passing', BOOK.passing),
  hamstring: reminder('hamstring', BOOK.hamstring),
  polearmReach: reminder('reach', BOOK.polearm),
  dive: reminder('dive', BOOK.falconry),
  harass: reminder('harass', BOOK.falconry),
  allOut: reminder('allOut', BOOK.falconry),
}

/** How far an animal can be from its master. */
export function leashOf({ fight, rules }: Arena, animal: HavocFighter): RuleEvent | null {
  const master = masterOf(fight, animal)
  const bond = bondOf(fight, animal)
  if (!master || !bond || !isOnTable(master)) return null
  const { name, sheet } = master
  if (bond === 'companion') return reminder('companion', BOOK.companion, { name })
  return bond === 'falconry'
    ? reminder('voice', BOOK.falconry, { name, hexes: voiceRange({ sheet, rules })?.value ?? 0 })
    : reminder('pack', BOOK.huntMaster, { name, hexes: profileOf(sheet).morale })
}

const frightens = ({ sheet }: HavocFighter): boolean =>
  profileOf(sheet).status === 'd' || hasRule(sheet, 'fear') || hasRule(sheet, 'warCry')

export function meleeReminders(it: Engagement): RuleEvent[] {
  const { attackers, defenders, melee } = it
  const everyone = [...attackers, ...defenders]
  const loosePike = defenders.some((figure) => holdsPike(figure) && !inPikes(figure))
  const companions = defenders
    .flatMap((figure) => animalsOf(it.fight, figure, 'companion'))
    .filter((animal) => isActive(animal) && ![...defenders, ...it.defenceSupport].includes(animal))
  return listed(
    it.countering && reminder('countering', BOOK.counterCharge),
    !it.has('charge') &&
      defenders.some(({ status }) => status.braced) &&
      reminder('braced', BOOK.counterCharge),
    TACTIC_NOTES[melee.tactic],
    it.has('charge') &&
      attackers.some((figure) => frightens(figure) || isMounted(figure.sheet)) &&
      reminder('charge', BOOK.fear),
    defenders.some(({ status }) => status.posture === 'kneeling') && reminder('kneeling', BOOK.kneel),
    ...companions.map(({ name }) => reminder('companionDefends', BOOK.companion, { name })),
    it.attackSupport.some(({ sheet }) => carries(sheet, 'polearm')) && reminder('overAlly', BOOK.polearm),
    attackers.some(inWall) && reminder('breaksWall', BOOK.shieldWall),
    attackers.some(({ status }) => status.secondRank) && reminder('spearWall', BOOK.spearWall),
    everyone.some(inPikes) && reminder('pikes', BOOK.pikes),
    loosePike && reminder('loosePike', BOOK.pikes),
    attackers.some(isSwarm) && reminder('swarm', BOOK.swarm),
    it.fight.fighters.some(({ status }) => everyone.some(({ id }) => status.guardIds.includes(id))) &&
      reminder('guardEngaged', BOOK.escape),
    leashOf(it, it.attacker),
  )
}
