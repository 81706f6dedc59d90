import { bringTo, explain, term, weakestSource, type Explained, type Term } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { faceOf, score } from '@/games/cry-havoc/rules/scores'
import type { Score } from '@/games/cry-havoc/rules/vocabulary'
import { figureTerm, valueOf } from './plan'
import type { HavocFighter } from './state'
import { BOOK, words } from './words'

/** ATT, DEF or MVT with the figure's markers counted. */
export function strength({ sheet, status }: HavocFighter, key: Score, rules: Rules): Explained {
  const subject = { sheet, rules }
  const base = score(subject, key)
  const face = faceOf(sheet)
  const terms = [...base.terms]
  if (key === 'movement') {
    if (status.immobilised) terms.push(bringTo(0, terms, words('mark.immobilised'), BOOK.immobilised))
    return explain({ label: base.label, topic: 'states' }, terms)
  }
  if (
    face.condition === 'healthy' &&
    (status.immobilised || (status.posture === 'prone' && key === 'attack'))
  ) {
    const wounded = score(subject, key, { ...face, condition: 'wounded' }).value
    terms.push(
      status.immobilised
        ? bringTo(wounded, terms, words('mark.immobilised'), BOOK.immobilised)
        : bringTo(wounded, terms, words('posture.prone'), BOOK.prone),
    )
  }
  const marked = explain({ label: base.label, topic: 'states' }, terms)
  if (status.captivity === 'free' || marked.value <= valueOf(rules, `prisoner.${key}`)) return marked
  const { amount, label, source } = figureTerm(rules, `prisoner.${key}`)
  return explain(marked, [...terms, bringTo(amount, terms, label, source)])
}

/** A figure's score as one line of a group's. */
export function strengthTerm(figure: HavocFighter, key: Score, rules: Rules, supports = false): Term {
  const { value, terms } = strength(figure, key, rules)
  const parts = [...(supports ? [words('term.support')] : []), ...terms.map(({ label }) => label)]
  return term(msg('common.labelled', { label: figure.name, value: parts }), value, weakestSource(terms))
}
