import { sourceOf } from '@/core/catalogue/entry'
import { bringTo, ignore, term, type Explained, type Term } from '@/core/explain/explained'
import { msg, type Message } from '@/core/i18n/message'
import { isWounded, weaponAbilities, weaponFacts } from './abilities/held'
import { abilityTerms } from './abilities/terms'
import { bonusTerm } from './characteristics'
import { buildCheck, type Check } from './checks'
import type { EntryOf } from './entries'
import { armUnmet, armTerms } from './handicaps'
import { vitalState } from './health'
import { attachmentsOf } from './items'
import { isVehicle } from './machines'
import { derive, effectTerms, situational, termsOfBearer } from './modifiers'
import { perOutfit } from './outfit'
import type { Rules } from './ruleset'
import type { Handicap, Item, Sheet, Subject } from './sheet'
import { hasSkillRole } from './skills'
import type { Characteristic } from './vocabulary'

const BOOK = 'book:I.5.1'

export function armsNeeded({ category, twoHanded }: EntryOf<'weapon'>): 1 | 2 {
  if (category === 'melee' || category === 'thrown') return twoHanded ? 2 : 1
  return category === 'pistol' ? 1 : 2
}

/** Another faction's technology, without both the general training and the category's (I.5.4). */
export function isUnfamiliar(sheet: Sheet, { technology, category }: EntryOf<'weapon'>): boolean {
  const own = sheet.build.faction?.entry.technology ?? 'none'
  if (technology === 'none' || own === 'none' || technology === own) return false
  return !(hasSkillRole(sheet, 'enemyWeapons') && hasSkillRole(sheet, category))
}

function characteristicFor({ rules }: Subject, { category }: EntryOf<'weapon'>): Characteristic {
  return category === 'melee' || (category === 'thrown' && !rules.options.throwWithDexterity)
    ? 'strength'
    : 'dexterity'
}

/** Effects on this weapon: the character's, the weapon's own, and its attachments'. */
function weaponEffects(sheet: Sheet, weapon: Item<'weapon'>, target: 'attack' | 'damage'): Term[] {
  const { category } = weapon.entry
  const own = [weapon, ...attachmentsOf(sheet, weapon)].flatMap(({ entry }) =>
    termsOfBearer(entry, entry.effects, target, category),
  )
  const facts = { ...weaponFacts(weapon), wounded: isWounded(sheet) }
  return [
    ...own,
    ...abilityTerms(weaponAbilities(sheet, weapon), target, category, facts),
    ...effectTerms(sheet, target, category, facts),
  ]
}

function closeRangeTerms({ category, minimumRange }: EntryOf<'weapon'>): Term[] {
  const label = msg(`halo.weaponCategory.${category}`)
  if (category === 'rifle') return [situational(term(label, -4, BOOK), msg('halo.when.inMelee'))]
  if (category !== 'sniper') return []
  return [situational(term(label, -2, BOOK), msg('halo.when.underMinimumRange', { metres: minimumRange }))]
}

/** Energy doubles the weapon's bonus against some targets (H18). Its damage is doubled when it is taken. */
function energyTerms({ damageTypes, bonus }: EntryOf<'weapon'>): Term[] {
  if (bonus === 0 || !damageTypes.includes('energy')) return []
  const doubling = term(msg('halo.damageType.energy'), bonus, 'book:I.4.5')
  return [situational(doubling, msg('halo.when.shieldOrMachine'))]
}

/** The weapon's bonus counts in melee too (H24). */
function workOutAttack(subject: Subject, weapon: Item<'weapon'>): Check {
  const { sheet } = subject
  const { entry } = weapon
  const key = characteristicFor(subject, entry)
  const aptitude = bonusTerm(sheet, key)
  const unfamiliar = key === 'dexterity' && isUnfamiliar(sheet, entry)
  const terms = [
    unfamiliar ? ignore(aptitude, msg('halo.ignored.enemyWeapon')) : aptitude,
    term(entry.name, entry.bonus, sourceOf(entry, 'bonus')),
    ...weaponEffects(sheet, weapon, 'attack'),
    ...armTerms(sheet, armsNeeded(entry)),
    ...closeRangeTerms(entry),
    ...energyTerms(entry),
  ]
  const label = msg('halo.attackWith', { weapon: entry.name })
  const heading = { label, topic: 'attacks', figure: `attack:${weapon.uid}` } as const
  return buildCheck(subject, heading, key, terms, armUnmet(sheet, armsNeeded(entry)))
}

/** Besides its outfit and its weapon, all that a check was worked out from. */
interface KeptCheck {
  rules: Rules
  fatigue: number
  vital: ReturnType<typeof vitalState>
  check: Check
}

const keptChecks = perOutfit<WeakMap<Handicap[], KeptCheck>, Item<'weapon'>>(() => new WeakMap())

/** Kept until the attacker's state bears on it, since exact odds ask for it with every way the dice can fall. */
export function attackCheck(subject: Subject, weapon: Item<'weapon'>): Check {
  const { sheet, rules } = subject
  const { handicaps, fatigue } = sheet.state
  const vital = vitalState(subject)
  const checks = keptChecks(sheet, weapon)
  const kept = checks.get(handicaps)
  if (kept?.rules === rules && kept.fatigue === fatigue && kept.vital === vital) return kept.check
  const check = workOutAttack(subject, weapon)
  checks.set(handicaps, { rules, fatigue, vital, check })
  return check
}

/** In melee, the Force bonus times the weapon's multiplier (H13). */
export const weaponDamage = perOutfit((sheet: Sheet, weapon: Item<'weapon'>): Explained => {
  const { entry } = weapon
  const strength = bonusTerm(sheet, 'strength')
  const multiplied = msg('halo.term.multiplied', { cause: entry.name, factor: entry.multiplier })
  const base =
    entry.category === 'melee'
      ? [
          strength,
          bringTo(strength.amount * entry.multiplier, [strength], multiplied, sourceOf(entry, 'multiplier')),
        ]
      : [term(entry.name, entry.damage, sourceOf(entry, 'damage'))]
  const label = msg('halo.damageWith', { weapon: entry.name })
  return derive(sheet, { label, topic: 'damage', figure: `damage:${weapon.uid}`, min: 0 }, [
    ...base,
    ...weaponEffects(sheet, weapon, 'damage'),
  ])
})

export function unarmedName(sheet: Sheet): Message {
  return msg(isVehicle(sheet) ? 'halo.machine.ramming' : 'halo.unarmed')
}

export function unarmedCheck(subject: Subject): Check {
  const { sheet } = subject
  const label = msg('halo.attackWith', { weapon: unarmedName(sheet) })
  const terms = [
    bonusTerm(sheet, 'strength'),
    ...effectTerms(sheet, 'attack', 'melee', weaponFacts(null)),
    ...armTerms(sheet, 1),
  ]
  return buildCheck(subject, { label, topic: 'attacks', figure: 'attack:unarmed' }, 'strength', terms)
}

/** Blunt. */
export function unarmedDamage(sheet: Sheet): Explained {
  const label = msg('halo.damageWith', { weapon: unarmedName(sheet) })
  return derive(sheet, { label, topic: 'damage', figure: 'damage:unarmed', min: 0 }, [
    bonusTerm(sheet, 'strength'),
    ...effectTerms(sheet, 'damage', 'melee', weaponFacts(null)),
  ])
}
