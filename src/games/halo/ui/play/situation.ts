import { term, type Explained, type Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { inSituation } from '@/games/halo/rules/rolls'

export const MODIFIER_RANGE = { min: -40, max: 40 }

/** Names a situational term by what it says, since its position moves as wounds come and go. */
export function situationKey({ label, ignored }: Term): string {
  return JSON.stringify([label, ignored])
}

/** The check with the ticked situations, the player's own modifier, and any other terms. */
export function situated<Figure extends Explained>(
  check: Figure,
  ticked: readonly string[],
  modifier: number,
  extra: Term[] = [],
): Figure {
  const indexes = check.terms.flatMap((next, index) => (ticked.includes(situationKey(next)) ? index : []))
  const own = modifier === 0 ? [] : [term(msg('halo.play.modifier'), modifier, 'user')]
  return inSituation(check, indexes, [...extra, ...own])
}
