import { mean } from 'es-toolkit/math'
import { recordOf } from '@/core/data/objects'
import { rowFor, SITUATIONS, type Situation } from './conditions'
import { isEither, REACHES, type Action, type Card, type Row } from '@/core/echo/deck'

/** What a row sets out to do. A row may do several of these. */
export const INTENTS = ['assault', 'shoot', 'advance', 'objective', 'cover', 'help', 'group'] as const
export type Intent = (typeof INTENTS)[number]

export const ACTIONS_OF_INTENT: Record<Intent, readonly [Action, ...Action[]]> = {
  assault: ['charge', 'killHero', 'melee'],
  shoot: ['ranged'],
  advance: ['advance', 'run'],
  objective: ['objective'],
  cover: ['takeCover'],
  help: ['regroup', 'support'],
  group: REACHES,
}

export interface Behaviour {
  /** How many of the cards give their ECHO row, on average. */
  echoCards: number
  /** For one card drawn from the whole deck, the chance that its orders have each intent. */
  chances: Record<Intent, number>
}

function byIntent(chanceOf: (intent: Intent) => number): Behaviour['chances'] {
  return recordOf(INTENTS, chanceOf)
}

/** The player picks a line of an either-or, so each counts for half. */
function chanceIn(row: Row, intent: Intent): number {
  const serves = (action: Action): boolean => ACTIONS_OF_INTENT[intent].includes(action)
  const chances = row.map((it) => (isEither(it) ? it.either : [[it]]).map((line) => +line.some(serves)))
  return Math.max(0, ...chances.map(mean))
}

/** `command` is the chance of passing the command test (ECHO 2.5): 0 for a figure that is no hero. */
export function behaviourIn(cards: readonly Card[], situation: Situation, command = 0): Behaviour {
  const chanceOn = (card: Card, intent: Intent): number =>
    command * chanceIn(card.hero, intent) + (1 - command) * chanceIn(card[rowFor(card, situation)], intent)
  return {
    echoCards: (1 - command) * cards.filter((card) => rowFor(card, situation) === 'echo').length,
    chances: byIntent((intent) => mean(cards.map((card) => chanceOn(card, intent)))),
  }
}

/** Over the 16 situations, taken as equally likely. */
export function meanBehaviour(cards: readonly Card[], command = 0): Behaviour {
  const each = SITUATIONS.map((situation) => behaviourIn(cards, situation, command))
  return {
    echoCards: mean(each.map(({ echoCards }) => echoCards)),
    chances: byIntent((intent) => mean(each.map(({ chances }) => chances[intent]))),
  }
}
