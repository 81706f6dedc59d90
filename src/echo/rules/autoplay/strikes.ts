// A card's combat action as an attack, or a helping hand, on the map (ECHO 4).
import { partition } from 'es-toolkit/array'
import { isAllowed } from '@/core/action/plan'
import type { CombatAction } from '@/core/echo/deck'
import type { Fight } from '@/core/fight/fight'
import { msg, type Label } from '@/core/i18n/message'
import { placeOf } from '@/core/map/placement'
import { percentOf, type Mark } from '@/core/map/preview'
import { ranked, reasonFor, type Option } from '@/echo/rules/ranking'
import type { Choice, FigureOf, Strike } from './game'
import type { Outlook } from './outlook'

/** Of the opponents in sight, the nearest are weighed. */
const MOST_TARGETS = 4

/** Puts the ways to strike in order, the best first. */
export type Ranking = <F extends Fight>(strikes: readonly Strike<F>[]) => Strike<F>[]

export const meanHarm = ({ targets, size, reliability }: Option): number => targets * size * reliability

/** Read to the letter, 4.1 would prefer a hopeless grenade to a sure shot (house). */
const FORLORN = 0.15

/** ECHO 4.1. Of two that are even, the nearer target. */
export const byPower: Ranking = (strikes) =>
  partition(ranked(strikes), (it) => it.reliability >= FORLORN).flat()

export const byMeanHarm: Ranking = (strikes) => ranked(strikes).sort((a, b) => meanHarm(b) - meanHarm(a))

function targetsOf<F extends Fight>(outlook: Outlook<F>, action: CombatAction): FigureOf<F>[] {
  if (action === 'support') return [...outlook.comrades().map(({ figure }) => figure), outlook.figure]
  const targets: FigureOf<F>[] = []
  for (const it of outlook.opponents()) {
    // A pike or a long blade reaches past contact, so the plan has the last word.
    const isFar =
      action === 'melee' && it.gap > 2 * outlook.game.contact(outlook.fight, outlook.figure, it.figure)
    if (isFar || targets.length === MOST_TARGETS) break
    if (action === 'melee' || outlook.sees(it)) targets.push(it.figure)
  }
  return targets
}

/** Worked out once for an outlook: choosing the orders and carrying them out often ask the same. */
export function strikesFor<F extends Fight>(outlook: Outlook<F>, action: CombatAction): Strike<F>[] {
  const known = outlook.strikes.get(action)
  if (known) return known
  const targets = targetsOf(outlook, action)
  const strikes =
    targets.length > 0 ? outlook.game.strikes(outlook.fight, outlook.figure, action, targets) : []
  outlook.strikes.set(action, strikes)
  return strikes
}

/** Those that the rules allow, the best first. */
export function* choicesAmong<F extends Fight>(
  outlook: Outlook<F>,
  strikes: readonly Strike<F>[],
  rank: Ranking,
): Generator<Choice<F>> {
  const order = rank(strikes)
  for (const [place, strike] of order.entries()) {
    const { target, label: means, radius, preset } = strike
    const plan = preset(outlook.fight)
    if (!isAllowed(plan)) continue
    const to = placeOf(outlook.fight, target) ?? outlook.at
    const isHelp = !outlook.opponents().some(({ figure }) => figure.id === target.id)
    const tone = isHelp ? 'good' : 'bad'
    const blast: Mark[] = radius ? [{ kind: 'arc', at: to, radius, tone }] : []
    const why = (): Label | undefined => {
      const rival = order.slice(place + 1).find((it) => isAllowed(it.preset(outlook.fight)))
      if (rival && rival.reliability < FORLORN && strike.reliability >= FORLORN) return undefined
      const named = rival && {
        ...rival,
        label: msg('echo.option.on', { means: rival.label, name: rival.target.name }),
      }
      return reasonFor(named ? [strike, named] : [strike])?.message
    }
    const help = target.id === outlook.figure.id ? 'echo.does.helpItself' : 'echo.does.help'
    yield {
      label: msg(isHelp ? help : 'echo.does.attack', {
        ...{ name: target.name, means },
        chance: percentOf(strike.reliability),
      }),
      why: rank === byPower ? why : undefined,
      traits: [target.id, JSON.stringify(means)],
      marks: [{ kind: 'path', points: [outlook.at, to], tone }, ...blast],
      plan: (fight) => (fight === outlook.fight ? plan : preset(fight)),
    }
  }
}
