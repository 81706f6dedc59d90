import type { Tick } from '@/core/explain/ticks'
import type { Source } from '@/core/explain/source'
import { carries, isMounted, profileOf } from '@/games/cry-havoc/rules/figure'
import type { TableKey } from '@/games/cry-havoc/rules/ruleset'
import { bondOf, inWall } from './links'
import { listed, tickOf, byRuling } from './plan'
import type { Result } from './results'
import { figuresIn, isOnTable, type Arena, type HavocFighter, type HavocFight } from './state'
import { BOOK, words } from './words'

export const FALCON_TACTICS = ['dive', 'harass', 'allOut'] as const
export const MELEE_TACTICS = [
  'plain',
  'stun',
  'unbalance',
  'push',
  'jump',
  'passingCharge',
  'hamstring',
  'polearmReach',
  ...FALCON_TACTICS,
] as const
export type MeleeTactic = (typeof MELEE_TACTICS)[number]

export const isFalconTactic = (tactic: MeleeTactic): boolean => FALCON_TACTICS.some((it) => it === tactic)

export type MeleeTick =
  | 'charge'
  | 'ferocious'
  | 'encircled'
  | 'outnumbered'
  | 'attackerDifficult'
  | 'attackerFavoured'
  | 'defenderDifficult'
  | 'defenderFavoured'
  | 'attackerRanks'
  | 'defenderRanks'
  | 'expected'
  | 'flank'
  | 'wallEnd'
  | 'inRadius'
  | 'besideMount'
  | 'fire'

/** A melee as the user states it. In each list, the first figure is the one who takes a wound. */
export interface Melee {
  attackerIds: readonly string[]
  defenderIds: readonly string[]
  /** Second ranks and companions, of either side. They add a score and take no result. */
  supportIds: readonly string[]
  tactic: MeleeTactic
  ticks: readonly MeleeTick[]
  /** How many attacks a passing charge has declared. */
  passes: number
  /** The user's own additions. */
  extra: { attack: number; defence: number; columns: number; die: number }
  /** The result read on the user's own table, in place of the app's roll. */
  read: Result | null
}

export function meleeOf(
  attackerIds: readonly string[],
  defenderIds: readonly string[],
  rest: Partial<Melee> = {},
): Melee {
  const extra = { attack: 0, defence: 0, columns: 0, die: 0 }
  return {
    attackerIds,
    defenderIds,
    supportIds: [],
    tactic: 'plain',
    ticks: [],
    passes: 1,
    extra,
    read: null,
    ...rest,
  }
}

/** A melee with its figures found, and only the ticks that bear on it. */
export interface Engagement extends Arena {
  melee: Melee
  attackers: HavocFighter[]
  defenders: HavocFighter[]
  attackSupport: HavocFighter[]
  defenceSupport: HavocFighter[]
  attacker: HavocFighter
  defender: HavocFighter
  /** The attackers were charged, and strike first. */
  countering: boolean
  has(tick: MeleeTick): boolean
}

export const isSwarm = ({ sheet }: HavocFighter): boolean => profileOf(sheet).nature === 'swarm'
export const isBird = ({ sheet }: HavocFighter): boolean => profileOf(sheet).nature === 'bird'
export const holdsPike = ({ sheet, status }: HavocFighter): boolean =>
  carries(sheet, 'pike') && status.pike === 'held'
/** It can strike from a second rank. */
export const hasReach = (figure: HavocFighter): boolean =>
  carries(figure.sheet, 'polearm') || holdsPike(figure)
export const inPikes = ({ status }: HavocFighter): boolean =>
  status.formation === 'pikes' && status.pike === 'held'
/** The defenders who are set to receive this attack. A pike taken outside its zone receives nothing. */
export const bracedIn = ({ defenders, has }: Engagement): HavocFighter[] =>
  defenders.filter((it) => has('charge') && it.status.braced && !(has('flank') && holdsPike(it)))

/** The text doubles only a rider's ATT. */
export const chargeSource = (attackers: readonly HavocFighter[], source: Source): Source =>
  attackers.every(({ sheet }) => isMounted(sheet)) ? source : byRuling(source)

export const hasCompanionMount = ({ sheet }: HavocFighter): boolean =>
  sheet.build.companionMount && sheet.build.mount !== null && sheet.state.mountHealth !== 'dead'

/** What the user can state of this melee. An amount is in columns, towards the attacker. */
export function meleeTicks({ fight, rules }: Arena, melee: Melee): Tick<MeleeTick>[] {
  const [attackers, defenders] = [figuresIn(fight, melee.attackerIds), figuresIn(fight, melee.defenderIds)]
  const { tactic } = melee
  const heading = words('heading.columns')
  const shift = (id: MeleeTick, key: TableKey, sign = 1, group?: string): Tick<MeleeTick> =>
    tickOf(id, rules.tables[key].source, { amount: sign * rules.tables[key].value + 0, heading, group })
  const plain = (id: MeleeTick, source: Tick['source']): Tick<MeleeTick> =>
    tickOf(id, source, { heading: words('heading.situation') })
  const canCharge = !['jump', 'hamstring', 'polearmReach', ...FALCON_TACTICS].includes(tactic)
  const formed = (figures: HavocFighter[]): boolean =>
    figures.some(({ status }) => status.formation || status.braced)
  return listed(
    canCharge && plain('charge', chargeSource(attackers, BOOK.passing)),
    tactic === 'jump' && plain('expected', BOOK.jump),
    (defenders.some((it) => inWall(it) || holdsPike(it)) || attackers.some(inPikes)) &&
      plain('flank', defenders.some(inWall) ? BOOK.shieldWall : BOOK.pikes),
    attackers.some(inWall) && plain('wallEnd', BOOK.shieldWall),
    [...attackers, ...defenders].some((it) => bondOf(fight, it) === 'huntMaster') &&
      plain('inRadius', BOOK.huntMaster),
    defenders.some((it) => hasCompanionMount(it) && !isMounted(it.sheet)) &&
      plain('besideMount', BOOK.companion),
    defenders.some(isSwarm) && plain('fire', BOOK.swarm),
    canCharge && shift('ferocious', 'columns.ferocious'),
    shift('encircled', 'columns.encircled'),
    attackers.length <= defenders.length && shift('outnumbered', 'columns.outnumbered'),
    shift('attackerFavoured', 'columns.favoured', 1, 'attackerGround'),
    shift('attackerDifficult', 'columns.difficult', -1, 'attackerGround'),
    shift('defenderFavoured', 'columns.favoured', -1, 'defenderGround'),
    shift('defenderDifficult', 'columns.difficult', 1, 'defenderGround'),
    formed(attackers) && shift('attackerRanks', 'columns.ranks'),
    formed(defenders) && shift('defenderRanks', 'columns.ranks', -1),
  )
}

/** A figure that attacks or defends cannot support as well. */
export function supportOf(
  fight: HavocFight,
  { attackerIds, defenderIds, supportIds }: Melee,
): HavocFighter[] {
  return figuresIn(fight, supportIds).filter(({ id }) => ![...attackerIds, ...defenderIds].includes(id))
}

export function possibleSupport(
  fight: HavocFight,
  { attackerIds, defenderIds, supportIds }: Melee,
): HavocFighter[] {
  const taken = [...attackerIds, ...defenderIds, ...supportIds]
  return fight.fighters.filter((it) => isOnTable(it) && !taken.includes(it.id))
}

/** A falcon's tactics need a bird among the attackers. The one already chosen stays, for the plan to refuse. */
export function possibleTactics(fight: HavocFight, { attackerIds, tactic }: Melee): MeleeTactic[] {
  const hasBird = figuresIn(fight, attackerIds).some(isBird)
  return MELEE_TACTICS.filter((it) => hasBird || it === tactic || !isFalconTactic(it))
}

/** What is left of a melee for the same attackers' next one: only a passing charge goes on. */
export function sequelOf({ tactic, passes }: Melee): Melee {
  const blank = meleeOf([], [])
  return tactic === 'passingCharge' && passes > 1 ? withTactic({ ...blank, passes }, tactic) : blank
}

/** A passing charge is a charge. */
export function withTactic(melee: Melee, tactic: MeleeTactic): Melee {
  const charges = tactic === 'passingCharge' && !melee.ticks.includes('charge')
  return { ...melee, tactic, ticks: charges ? [...melee.ticks, 'charge'] : melee.ticks }
}

/** Null until each side has a figure. */
export function engage(arena: Arena, melee: Melee, countering = false): Engagement | null {
  const { fight, rules } = arena
  const [attackers, defenders] = [figuresIn(fight, melee.attackerIds), figuresIn(fight, melee.defenderIds)]
  const [attacker, defender] = [attackers[0], defenders[0]]
  if (!attacker || !defender) return null
  const support = supportOf(fight, melee)
  const offered = meleeTicks(arena, melee).map(({ id }) => id)
  return {
    ...{ fight, rules, melee, attackers, defenders, attacker, defender, countering },
    attackSupport: support.filter(({ sideId }) => sideId === attacker.sideId),
    defenceSupport: support.filter(({ sideId }) => sideId !== attacker.sideId),
    has: (tick) => melee.ticks.includes(tick) && offered.includes(tick),
  }
}
