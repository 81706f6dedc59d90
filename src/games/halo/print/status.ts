import type { Block } from '@/print/layout/block'
import { marked } from '@/print/layout/marks'
import { STYLES } from '@/print/layout/theme'
import type { Span } from '@/print/layout/wrap'
import { sourceOf } from '@/core/catalogue/entry'
import { isMessage } from '@/core/i18n/message'
import { fatigueStage } from '@/games/halo/rules/fatigue'
import { nameVitalState, vitalState } from '@/games/halo/rules/health'
import { isOverloaded } from '@/games/halo/rules/load'
import { distance } from '@/games/halo/rules/movement'
import type { OwnedCondition } from '@/games/halo/rules/sheet'
import { SPEEDS } from '@/games/halo/rules/vocabulary'
import type { Context } from './context'
import { captioned, dotted, effectPhrases } from './figures'

function conditionPhrase(context: Context, { entry, roundsLeft }: OwnedCondition): Span[] {
  const { t, say } = context
  const points = entry.hitPointsPerRound
  const details = dotted([
    ...effectPhrases(context, entry),
    points > 0 &&
      marked(t('halo.print.perRound', { points }), STYLES.small, sourceOf(entry, 'hitPointsPerRound')),
    roundsLeft !== null && [[t('halo.print.roundsLeft', { rounds: roundsLeft }), STYLES.small]],
  ])
  return [[say(entry.name), STYLES.strong], [details.length > 0 ? ' ' : '', STYLES.small], ...details]
}

/** Why a speed is shown as a dash. */
function speedBars(context: Context): string[] {
  const labels = SPEEDS.flatMap((speed) => distance(context, speed).terms.map(({ label }) => label))
  const bars = labels.filter((label) => isMessage(label) && label.key === 'halo.term.speedBarred')
  return [...new Set(bars.map(context.say))]
}

/** What ails the character that no track shows. The sheet's totals already count it. */
export function status(context: Context): Block | null {
  const { t, sheet } = context
  const vital = vitalState(context)
  const stage = fatigueStage(context)
  const unplaced = sheet.state.unplacedHandicaps.length
  const plain = (words: string): Span[] => [[words, STYLES.strong]]
  const phrases = dotted([
    vital !== 'standing' && plain(context.say(nameVitalState(context))),
    stage !== 'fresh' && plain(t(`halo.fatigueStage.${stage}`)),
    isOverloaded(context) && plain(t('halo.overloaded')),
    unplaced > 0 && plain(t('halo.print.unplaced', { count: unplaced })),
    ...sheet.state.conditions.map((condition) => conditionPhrase(context, condition)),
    ...speedBars(context).map((bar): Span[] => [[bar, STYLES.small]]),
  ])
  return captioned(context, t('halo.section.state'), phrases)
}
