import { bringTo, counts, explain, term, type Explained, type Term } from '@/core/explain/explained'
import { isMessage, msg, type Label, type MessageKey } from '@/core/i18n/message'
import { tableTerm } from '@/core/explain/ruleset'
import { abilitiesOf, holding, weaponAbilities, type Held } from '@/games/halo/rules/abilities/held'
import { isAwaiting, secondDieOf, settled, type Second } from '@/games/halo/rules/abilities/terms'
import { armorCategory } from '@/games/halo/rules/armor'
import { unarmedCheck, unarmedDamage } from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import { inUse } from '@/games/halo/rules/items'
import { isMachine } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import { factsOf, isTouchAttack, shieldFactor, type Blow } from '@/games/halo/rules/play/blow'
import { armorClassAgainst, hitsOnTie } from '@/games/halo/rules/play/damage'
import { shotCheck, shotDamage } from '@/games/halo/rules/play/firing'
import { isConscious } from '@/games/halo/rules/play/wound'
import { shieldPoints } from '@/games/halo/rules/pools'
import { inSituation } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item, Sheet, Subject } from '@/games/halo/rules/sheet'
import type { BodyPart } from '@/games/halo/rules/vocabulary'
import { circumstancesFor, isBlast, isMelee, weaponOf, type Attack, type Target } from './attack'

const UNARMED_TYPES = ['blunt'] as const
const STICKING_MARGIN = 10
/** The situations of a weapon's check that the resolver sees for itself. */
const SELF_EVIDENT: readonly MessageKey[] = ['halo.when.inMelee', 'halo.when.shieldOrMachine']

/** One attack against one target, worked out up to the die. */
export interface Exchange {
  check: Check
  /** Cover included. */
  defence: Explained
  /** Why the armour does not count in it, if it does not. */
  touch: 'shield' | 'exposed' | 'damageType' | null
  damage: Explained
  blow: Blow
  /** The lowest face that hits. */
  hitsFrom: number
  /** The lowest face that sticks a grenade; null if none can. */
  sticksFrom: number | null
  second: Second | null
}

function whenOf({ situational, ignored }: Term): MessageKey | null {
  return situational && ignored && isMessage(ignored) ? ignored.key : null
}

export function baseCheck(attacker: Subject, attack: Attack): Check {
  const weapon = weaponOf(attacker.sheet, attack)
  return weapon ? shotCheck(attacker, weapon, attack.mode) : unarmedCheck(attacker)
}

const attackAbilities = (sheet: Sheet, attack: Attack): Held[] => [
  ...weaponAbilities(sheet, weaponOf(sheet, attack)),
  ...abilitiesOf(sheet),
]

/** What the numbers of an attack leave out: the conditions that it inflicts, and either side's written rules. */
export function remindersOf(attacker: Sheet, attack: Attack, target: Sheet, blow: Blow): Held[] {
  return [
    ...(blow.inflicts ?? []),
    ...holding(attackAbilities(attacker, attack), 'rule', factsOf(attacker, blow)),
    ...holding(abilitiesOf(target), 'rule', factsOf(target, blow)),
  ]
}

export function baseDamage(attacker: Subject, attack: Attack): Explained {
  const weapon = weaponOf(attacker.sheet, attack)
  return weapon ? shotDamage(attacker, weapon, attack.mode) : unarmedDamage(attacker.sheet)
}

/** The terms that only the table can vouch for, with the index that `Attack.ticked` knows them by. */
export function ticksOf(attacker: Subject, attack: Attack): { index: number; term: Term }[] {
  return baseCheck(attacker, attack).terms.flatMap((it, index) =>
    it.situational && !isAwaiting(it) && !SELF_EVIDENT.some((key) => key === whenOf(it))
      ? [{ index, term: it }]
      : [],
  )
}

/** The index of the term for a shot under the weapon's minimum range, if it has one. */
export function minimumRangeTicks(attacker: Subject, attack: Attack): number[] {
  return ticksOf(attacker, attack).flatMap((it) =>
    whenOf(it.term) === 'halo.when.underMinimumRange' ? it.index : [],
  )
}

const because = (label: Label, reason?: Label): Label =>
  reason ? msg('halo.map.because', { label, reason }) : label

/** The check, with the distance beside the term for the minimum range. */
function withDistance(check: Check, metres?: Label): Check {
  if (!metres) return check
  const isMinimum = (it: Term): boolean => whenOf(it) === 'halo.when.underMinimumRange'
  return {
    ...check,
    terms: check.terms.map((it) => (isMinimum(it) ? { ...it, label: because(it.label, metres) } : it)),
  }
}

function situationTerms(
  rules: Rules,
  weapon: Item<'weapon'> | null,
  attack: Attack,
  aim: BodyPart | null,
  engaged: boolean,
): Term[] {
  const terms: Term[] = []
  if (aim) {
    terms.push(
      tableTerm(rules, 'attack.aim', msg('halo.attack.aimed', { part: msg(`halo.bodyPart.${aim}`) })),
    )
  }
  for (const key of attack.circumstances ?? [])
    if (circumstancesFor(weapon).includes(key))
      terms.push(
        tableTerm(rules, `attack.${key}`, because(msg(`halo.table.attack.${key}`), attack.reasons?.[key])),
      )
  const category = weapon?.entry.category
  if (engaged && (category === 'heavy' || category === 'fixed'))
    terms.push(tableTerm(rules, 'attack.heavyPointBlank', msg('halo.table.attack.heavyPointBlank')))
  if (attack.modifier) terms.push(term(msg('halo.attack.modifier'), attack.modifier, 'user'))
  return terms
}

/** A part is bare only if every layer worn leaves it so (H26). */
export function isBare(sheet: Sheet, part: BodyPart): boolean {
  const layers = inUse(sheet, 'armor')
  return layers.length > 0 && layers.every(({ entry }) => entry.bareParts.includes(part))
}

function withHeadshot(rules: Rules, damage: Explained): Explained {
  const { value: factor, source } = rules.tables['damage.headshot']
  const label = msg('halo.term.multiplied', { cause: msg('halo.field.headshot'), factor })
  return explain(damage, [...damage.terms, bringTo(damage.value * factor, damage.terms, label, source)])
}

function touchCause(sheet: Sheet, blow: Blow, shielded: boolean): Exchange['touch'] {
  // An energy shield lies outside the armour, so whatever it can take is tested by touch (I.3.3).
  if (shielded && shieldFactor(blow) > 0) return 'shield'
  if (!isTouchAttack(sheet, blow)) return null
  return blow.exposed ? 'exposed' : 'damageType'
}

function defenceOf(
  sheet: Sheet,
  blow: Blow,
  touch: boolean,
  { coverReason, coverSource, handling }: Target,
): Explained {
  const { cover } = blow
  const plain = armorClassAgainst(sheet, blow, touch)
  const own = handling && blow.aware ? explain(plain, [...plain.terms, handling]) : plain
  return cover === 0
    ? own
    : explain(own, [
        ...own.terms,
        term(because(msg('halo.cover'), coverReason), cover, coverSource ?? 'book:I.3.1'),
      ])
}

export function exchangeOf(attacker: Subject, attack: Attack, target: Target): Exchange {
  const { rules } = attacker
  const { sheet, engaged = false } = target
  const defender = { sheet, rules }
  const weapon = weaponOf(attacker.sheet, attack)
  const entry = weapon?.entry
  const aim = isBlast(weapon) ? null : (attack.aim ?? null)
  const delivery = isMelee(weapon) ? 'melee' : 'shot'
  const types = entry?.damageTypes ?? UNARMED_TYPES
  const shielded = shieldPoints(defender).current > 0

  const aware = target.aware && isConscious(defender)
  const category = entry?.category ?? 'melee'
  const facts = factsOf(attacker.sheet, { delivery, engaged, aware, category, types })

  const base = withDistance(settled(baseCheck(attacker, attack), facts), attack.reasons?.tooClose)
  const ticked = base.terms.flatMap((it, index) => {
    if (counts(it)) return []
    const when = whenOf(it)
    if (when === 'halo.when.shieldOrMachine') return shielded || hasTrait(sheet, 'mechanical') ? index : []
    if (when === 'halo.when.inMelee') return engaged ? index : []
    return attack.ticked?.includes(index) || (engaged && when === 'halo.when.underMinimumRange') ? index : []
  })
  const extra = situationTerms(rules, weapon, attack, aim, engaged)
  const check = ticked.length + extra.length > 0 ? inSituation(base, ticked, extra) : base

  const headshot =
    entry?.headshot && aim === 'head' && !shielded && armorCategory(sheet) !== 'heavy' && !isMachine(sheet)
  const plain = settled(baseDamage(attacker, attack), facts, 0)
  const damage = headshot ? withHeadshot(rules, plain) : plain

  const inflicts = holding(attackAbilities(attacker.sheet, attack), 'inflict', facts)
  const findsBack =
    attack.circumstances?.includes('fromBehind') && !isBlast(weapon) && hasTrait(sheet, 'bareBack')
  const blow: Blow = {
    amount: damage.value,
    types,
    delivery,
    exposed: Boolean(target.exposed || findsBack) || (aim !== null && isBare(sheet, aim)),
    location: aim,
    aimed: aim !== null,
    thrown: entry?.category === 'thrown',
    pins: attack.mode === 'suppression' && !engaged,
    cover: delivery === 'melee' || engaged ? 0 : target.cover,
    aware,
    category,
    engaged,
    ...(inflicts.length > 0 && { inflicts }),
    attackBonus: check.value,
    armorReduction: entry?.armorReduction
      ? { amount: entry.armorReduction, chance: entry.armorReductionChance }
      : null,
  }
  const touch = touchCause(sheet, blow, shielded)
  const defence = defenceOf(sheet, blow, touch !== null, target)
  const equalsFrom = defence.value - check.value
  return {
    check,
    defence,
    touch,
    damage,
    blow,
    hitsFrom: equalsFrom + (hitsOnTie(rules, delivery) ? 0 : 1),
    sticksFrom: entry?.sticky && !target.bystander ? equalsFrom + STICKING_MARGIN : null,
    second: secondDieOf(check.terms),
  }
}

/** Why the rules forbid the attack, wherever its target is. The table may overrule them. */
export function attackUnmet(attacker: Subject, attack: Attack): Label[] {
  return baseCheck(attacker, attack).unmet
}
