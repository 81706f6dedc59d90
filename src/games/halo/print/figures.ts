import { present, row, stack, type Block, type Optional } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { fitted, rich } from '@/print/layout/text'
import { STYLES } from '@/print/layout/theme'
import { track, unitFor, type TrackStyle } from '@/print/layout/track'
import type { Span, TextStyle } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import { weakestSource, type Explained } from '@/core/explain/explained'
import type { Source } from '@/core/explain/source'
import { describeInFull } from '@/games/halo/rules/abilities/in-full'
import { abilitiesIn, type Held } from '@/games/halo/rules/abilities/held'
import type { Effect } from '@/games/halo/rules/effect'
import { describeEffect, termsOfBearer } from '@/games/halo/rules/modifiers'
import type { Bearer } from '@/games/halo/rules/bearers'
import { entryNamer } from '@/games/halo/rules/skills'
import type { Context } from './context'

const CAPTIONED_LEADING = 1.18
const SEPARATOR: Span = ['\u00a0· ', STYLES.note]

export const sourceOfTotal = ({ terms }: Explained): Source => weakestSource(terms)

/** Phrases on one line, between dots. */
export function dotted(phrases: readonly Optional<Span[]>[]): Span[] {
  return present(phrases)
    .filter((phrase) => phrase.some(([words]) => words !== ''))
    .flatMap((phrase, index) => (index === 0 ? phrase : [SEPARATOR, ...phrase]))
}

/** A paragraph with its caption in the margin, or nothing if it has no words. */
export function captioned({ accent }: Context, caption: string, spans: Span[]): Block | null {
  if (spans.length === 0) return null
  const size = Math.max(...spans.map(([, style]) => style.size))
  const style = { ...STYLES.label, color: accent }
  const label = fitted([[caption, style]], { leading: (size * CAPTIONED_LEADING) / style.size }, 0.85)
  return row([{ width: 56, block: label }, rich(spans, { leading: CAPTIONED_LEADING })], 4)
}

/** Each thing that an entry does, with its source. */
export function effectPhrases(context: Context, bearer: Bearer, style: TextStyle = STYLES.small): Span[][] {
  const { t, say, sheet, catalogue } = context
  const sourceOfEffect = (effect: Effect): Source =>
    termsOfBearer(bearer, [effect], effect.target, effect.of)[0]?.source ?? 'house'
  const skillName = entryNamer(sheet, catalogue)
  return [
    ...bearer.traits.map((trait) => marked(t(`halo.trait.${trait}`), style, sourceOf(bearer, 'traits'))),
    ...bearer.effects.map((effect) =>
      marked(say(describeEffect(effect, skillName)), style, sourceOfEffect(effect)),
    ),
    ...abilityPhrases(context, abilitiesIn(bearer), style),
  ]
}

/** An action is followed by a box for each use. */
export function abilityPhrases(
  { say, sheet, catalogue }: Context,
  held: readonly Held[],
  style: TextStyle,
): Span[][] {
  return held.map(({ key, ability, source }) => {
    const words = marked(say(describeInFull(ability, sheet, catalogue)), style, source)
    if (ability.kind !== 'action') return words
    const spent = Math.min(ability.uses, sheet.state.uses[key] ?? 0)
    return [
      ...words,
      [
        `\u00a0${'☑'.repeat(spent)}${'☐'.repeat(ability.uses - spent)}`,
        { ...style, font: 'regular', size: style.size * 1.2 },
      ],
    ]
  })
}

export function scaleNote({ t }: Context, unit: number): Block | null {
  return unit > 1 ? rich([[t('halo.print.boxWorth', { unit }), STYLES.aside]]) : null
}

/** A track of at most `rows`, whose boxes stand for several points each when they must. */
export function gauge(
  context: Context,
  points: number,
  spent: number,
  style: TrackStyle,
  rows: number,
): Block {
  return (width, fonts) => {
    const unit = unitFor(points, width, style.size, rows)
    return stack([track(points, spent, style, unit), scaleNote(context, unit)], 1)(width, fonts)
  }
}

export const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0')
