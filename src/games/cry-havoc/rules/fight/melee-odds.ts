import { sourceOf } from '@/core/catalogue/entry'
import { bringTo, ignore, term, total, type Explained, type Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { isMounted, profileOf } from '@/games/cry-havoc/rules/figure'
import type { TableKey } from '@/games/cry-havoc/rules/ruleset'
import {
  hasCompanionMount,
  inPikes,
  meleeTicks,
  bracedIn,
  chargeSource,
  hasReach,
  type Engagement,
  type MeleeTick,
} from './engagement'
import { bondOf, inWall, masterOf } from './links'
import { figureTerm, listed, numberOf, userTerm, byRuling } from './plan'
import { EVEN, oddsStep, onTable, type ResultTable } from './results'
import type { HavocFighter } from './state'
import { strengthTerm } from './strength'
import { words } from './words'

function multiplied({ rules, attackers }: Engagement, terms: Term[], key: TableKey): Term {
  const { amount: factor, label, source } = figureTerm(rules, key)
  const origin = key === 'melee.charge' ? chargeSource(attackers, source) : source
  return bringTo(total(terms) * factor, terms, words('term.times', { label, factor }), origin)
}

/** Each pike's bonus, by what it faces. */
function pikeTerms(it: Engagement, bearers: HavocFighter[], foes: HavocFighter[], charging: boolean): Term[] {
  const count = bearers.filter(inPikes).length
  if (count === 0) return []
  const foe = charging ? 'charge' : foes.some(({ sheet }) => isMounted(sheet)) ? 'rider' : 'foot'
  const bonus = figureTerm(it.rules, `pikes.${foe}`, count)
  return [it.has('flank') ? ignore(bonus, words('tick.flank')) : bonus]
}

export function attackOf(it: Engagement): Explained {
  const { rules, melee, attackers, attackSupport } = it
  const own = attackers.map((figure) => strengthTerm(figure, 'attack', rules))
  const doubling =
    melee.tactic === 'jump' || melee.tactic === 'hamstring' ? melee.tactic : it.has('charge') && 'charge'
  return numberOf(
    'attack',
    'melee',
    listed(
      ...own,
      doubling && multiplied(it, own, `melee.${doubling}`),
      ...attackSupport.map((figure) => strengthTerm(figure, 'attack', rules, true)),
      ...pikeTerms(it, [...attackers, ...attackSupport], it.defenders, it.countering),
      userTerm(melee.extra.attack),
    ),
  )
}

const hamstrung = ({ melee, defender }: Engagement): HavocFighter['sheet']['build']['mount'] =>
  melee.tactic === 'hamstring' ? defender.sheet.build.mount : null

export function defenceOf(it: Engagement): Explained {
  const { rules, melee, defenders, defenceSupport } = it
  const mount = hamstrung(it)?.entry
  const extra = userTerm(melee.extra.defence)
  if (mount)
    return numberOf(
      'defence',
      'tactics',
      listed(term(mount.name, mount.defence, sourceOf(mount, 'defence')), extra),
    )
  const own = (figures: HavocFighter[]): Term[] =>
    figures.map((figure) => strengthTerm(figure, 'defence', rules))
  const braced = bracedIn(it)
  return numberOf(
    'defence',
    'melee',
    listed(
      ...own(defenders),
      braced.length > 0 && multiplied(it, own(braced), 'melee.counterCharge'),
      ...defenceSupport.map((figure) => strengthTerm(figure, 'defence', rules, true)),
      ...pikeTerms(it, [...defenders, ...defenceSupport], it.attackers, it.has('charge')),
      extra,
    ),
  )
}

const GROUND = ['attackerFavoured', 'attackerDifficult', 'defenderFavoured', 'defenderDifficult']

function tickedShifts(it: Engagement): Term[] {
  return meleeTicks(it, it.melee).flatMap(({ id, label, amount, source }) => {
    if (amount === undefined || !it.has(id)) return []
    const shift = term(label, amount, source)
    return it.fight.flow.duel && GROUND.includes(id) ? ignore(shift, words('term.inDuel')) : shift
  })
}

/** Column shifts, towards the attacker. */
function shiftOf(it: Engagement): Explained {
  const { fight, rules, melee, attackers, defenders, defender } = it
  const { tactic } = melee
  const shift = (holds: boolean, key: TableKey, times = 1): Term | false =>
    holds && figureTerm(rules, key, times)
  const hunted = (figure: HavocFighter): boolean =>
    it.has('inRadius') && bondOf(fight, figure) === 'huntMaster' && figure.status.conduct === 'obeys'
  const avenges = (figure: HavocFighter): boolean => {
    const culprit = masterOf(fight, figure)?.status.felledBy
    return figure.status.conduct === 'avenges' && (!culprit || defenders.some(({ id }) => id === culprit))
  }
  const wall = shift(defenders.some(inWall), 'columns.wall', -1)
  const reaches = (figures: HavocFighter[], ground: MeleeTick): boolean =>
    figures.some(hasReach) && it.has(ground) && !fight.flow.duel
  const fendsOff = shift(
    reaches([...defenders, ...it.defenceSupport], 'attackerDifficult'),
    'columns.reach',
    -1,
  )
  return numberOf(
    'shift',
    'melee',
    listed(
      ...tickedShifts(it),
      shift(attackers.length > defenders.length, 'columns.outnumbered'),
      shift(tactic === 'jump', 'columns.above'),
      shift(tactic === 'jump' && !it.has('expected'), 'columns.surprised'),
      shift(tactic === 'passingCharge', 'columns.passing', -melee.passes),
      shift(tactic === 'polearmReach', 'columns.otherLevel', -1),
      shift(tactic === 'dive', 'columns.dive'),
      shift(reaches([...attackers, ...it.attackSupport], 'defenderDifficult'), 'columns.reach'),
      fendsOff && { ...fendsOff, source: byRuling(fendsOff.source) },
      shift(
        attackers.some(({ status }) => status.posture === 'kneeling'),
        'columns.kneeling',
        -1,
      ),
      shift(
        attackers.some(({ status }) => status.formation === 'spearWall'),
        'columns.spearWall',
        -1,
      ),
      wall && (it.has('flank') ? ignore(wall, words('tick.flank')) : wall),
      shift(
        defenders.some(({ status }) => status.ferocious),
        'columns.exposed',
      ),
      shift(
        hasCompanionMount(defender) && (isMounted(defender.sheet) || it.has('besideMount')),
        'columns.companion',
        -1,
      ),
      shift(attackers.some(hunted), 'columns.huntMaster'),
      shift(defenders.some(hunted), 'columns.huntMaster', -1),
      shift(attackers.some(avenges), 'columns.avenges'),
      userTerm(melee.extra.columns),
    ),
  )
}

/** What helps the defender adds to the die. */
function dieOf(it: Engagement): Explained {
  const { rules, melee, defender } = it
  const { tactic } = melee
  const { armour } = hamstrung(it)?.entry ?? profileOf(defender.sheet)
  const worn = armour !== 'none' && {
    ...figureTerm(rules, tactic === 'stun' ? 'melee.armourAgainstStun' : 'melee.armour'),
    label: msg(`cry-havoc.armour.${armour}`),
  }
  const useless = tactic === 'push' || tactic === 'unbalance'
  return numberOf(
    'die',
    'melee',
    listed(
      worn && (useless ? ignore(worn, msg(`cry-havoc.tactic.${tactic}`)) : worn),
      tactic === 'jump' && isMounted(defender.sheet) && figureTerm(rules, 'melee.jumpOnRider'),
      it.attackers.some(({ sheet }) => sheet.state.tired) && figureTerm(rules, 'melee.tired'),
      userTerm(melee.extra.die),
    ),
  )
}

/** Where a melee is read. Columns are indexes of `ODDS`. */
export interface MeleeOdds {
  attack: Explained
  defence: Explained
  shift: Explained
  die: Explained
  table: ResultTable
  unshifted: number
  column: number
}

export function meleeOdds(it: Engagement): MeleeOdds {
  const [attack, defence, shift] = [attackOf(it), defenceOf(it), shiftOf(it)]
  const unshifted = onTable(EVEN + oddsStep(attack.value, defence.value))
  const table = isMounted(it.defender.sheet) ? 'meleeMounted' : 'melee'
  return {
    attack,
    defence,
    shift,
    die: dieOf(it),
    table,
    unshifted,
    column: onTable(unshifted + shift.value),
  }
}
