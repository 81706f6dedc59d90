import { clamp } from 'es-toolkit/math'
import {
  adjustmentTerms,
  bringTo,
  ignore,
  term,
  total,
  type Explained,
  type Term,
} from '@/core/explain/explained'
import { sourceOf } from '@/core/catalogue/entry'
import { msg, type Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { describeAbility } from './abilities/ability'
import type { Namer } from './abilities/kind'
import { abilitiesOf, isWounded } from './abilities/held'
import { abilityTerms } from './abilities/terms'
import type { Facts } from './abilities/when'
import { bearersOf, type Bearer } from './bearers'
import { nameOfTarget, type Effect, type EffectTarget } from './effect'
import { isVehicle } from './machines'
import { perOutfit } from './outfit'
import type { Sheet } from './sheet'
import type { Topic } from './topics'
import type { Trait } from './vocabulary'

/** An attack or damage effect on a weapon, like any effect on an attachment, is for that weapon alone. */
function isForWearer(bearer: Bearer, { target }: Effect): boolean {
  return bearer.kind !== 'weapon' || (target !== 'attack' && target !== 'damage')
}

export const traitsOf = perOutfit((sheet: Sheet): Trait[] => {
  const built: Trait[] = isVehicle(sheet) ? ['armored', 'mechanical'] : []
  return [...new Set([...bearersOf(sheet).flatMap((bearer) => bearer.traits), ...built])]
})

export function hasTrait(sheet: Sheet, trait: Trait): boolean {
  return traitsOf(sheet).includes(trait)
}

/** Once the list is edited, an effect's own mark no longer vouches for its amount. */
function sourceOfEffect(bearer: Bearer, effect: Effect): Source {
  return bearer.sources.effects === 'user' ? 'user' : (effect.source ?? sourceOf(bearer, 'effects'))
}

export function termsOfBearer(bearer: Bearer, effects: Effect[], target: EffectTarget, of?: string): Term[] {
  return effects
    .filter((effect) => effect.target === target && (effect.of === undefined || effect.of === of))
    .map((effect) => {
      const counted = term(bearer.name, effect.amount, sourceOfEffect(bearer, effect))
      return effect.when === undefined ? counted : situational(counted, effect.when)
    })
}

const bearersAffecting = perOutfit((sheet: Sheet, target: EffectTarget): Bearer[] =>
  bearersOf(sheet).filter(({ effects }) => effects.some((effect) => effect.target === target)),
)

/** `facts` are what is known besides the character's wounds. */
export function effectTerms(sheet: Sheet, target: EffectTarget, of?: string, facts?: Facts): Term[] {
  const terms = bearersAffecting(sheet, target).flatMap((bearer) => {
    const effects = bearer.effects.filter((effect) => isForWearer(bearer, effect))
    return termsOfBearer(bearer, effects, target, of)
  })
  const held = abilitiesOf(sheet)
  if (held.length === 0) return terms
  return [...terms, ...abilityTerms(held, target, of, { ...facts, wounded: isWounded(sheet) })]
}

export function situational(counted: Term, when: Label): Term {
  return { ...ignore(counted, when), situational: true }
}

export interface Heading {
  label: Label
  topic: Topic
  figure: string
  /** The lowest and highest values that mean anything. */
  min?: number
  max?: number
}

/** A derived figure: its terms, then the user's adjustments, kept within its bounds. */
export function derive(
  sheet: Sheet,
  { label, topic, figure, min, max }: Heading,
  ruleTerms: Term[],
): Explained {
  const terms = [...ruleTerms, ...adjustmentTerms(sheet.build.adjustments, figure)]
  const sum = total(terms)
  const value = clamp(sum, min ?? -Infinity, max ?? Infinity)
  if (value !== sum) terms.push(bringTo(value, terms, msg('halo.term.limit'), 'house'))
  return { label, topic, figure, value, terms }
}

/** One effect in words, such as "Climbing +5". */
export function describeEffect(effect: Effect, nameOf: Namer): Label {
  const { amount, when } = effect
  const subject = nameOfTarget(effect, nameOf)
  return when === undefined
    ? msg('halo.effect.line', { subject, amount })
    : msg('halo.effect.lineWhen', { subject, amount, when })
}

/** All that an entry does, in words. */
export function describeEffects(bearer: Bearer, nameOf: Namer): Label[] {
  return [
    ...bearer.traits.map((trait) => msg(`halo.trait.${trait}`)),
    ...bearer.effects.map((effect) => describeEffect(effect, nameOf)),
    ...bearer.abilities.map((ability) => describeAbility(ability, nameOf)),
  ]
}
