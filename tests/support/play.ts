import { blowOf } from '@/games/halo/rules/play/blow'
import { takeDamage } from '@/games/halo/rules/play/damage'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { catalogue, custom, rolled, sequentialIds, subjectOf } from './halo'

export const stakes = (changes = {}) => ({
  hero: true,
  level: 'normal',
  catalogue,
  newId: sequentialIds('new'),
  ...changes,
})

/** A character with 100 PV and 2 fate points unless told otherwise, so that thresholds stay out of the way. */
export function fighter(scores = {}, { hitPoints: max = 100, traits = [], ...details } = {}) {
  return subjectOf(scores, { species: custom('species', { hitPoints: max, traits }), ...details })
}

/** Lands a blow with scripted dice, and sums up the target afterwards. */
export function strike(subject, amount, types, { faces = [], stakes: changes = {}, ...details } = {}) {
  const outcome = rolled(takeDamage(subject, blowOf(amount, types, details), stakes(changes)), ...faces)
  const after = { ...subject, sheet: outcome.sheet }
  const { state } = outcome.sheet
  return {
    ...state,
    outcome,
    after,
    lost: hitPoints(subject).current - hitPoints(after).current,
    shield: shieldPoints(after).current,
    statuses: state.conditions.map(({ entry }) => entry.status),
  }
}
