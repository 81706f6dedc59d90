import { loadEchoMessages, translatorFor } from '@/locales/translator'
import { activate } from '@/echo/rules/activation'
import { deckSchema } from '@/core/echo/deck'
import { tableOf as tableOfFight, withEcho } from '@/echo/rules/in-fight'
import { nextUp } from '@/echo/rules/queue'
import { handedOver } from '@/echo/rules/sides'
import { newEcho } from '@/core/echo/state'

await loadEchoMessages()
export const { say } = translatorFor('en')

export const situation = (holding = '') =>
  Object.fromEntries([...'ECHO'].map((it) => [it, holding.includes(it)]))

/** A capital must hold, a small letter must not, and the rest are ignored. */
export function card(asked = '', rows = {}) {
  const demand = (it) => (asked.includes(it) ? true : asked.includes(it.toLowerCase()) ? false : null)
  const conditions = Object.fromEntries([...'ECHO'].map((it) => [it, demand(it)]))
  return { conditions, echo: ['ranged'], general: ['advance'], hero: ['charge'], ...rows }
}

export const deckOf = (...cards) =>
  deckSchema.parse({ id: 'test', name: 'Test', source: 'user', credit: '', cards })
export const echoOf = (...cards) => newEcho(deckOf(...cards))

/** A name in capitals is a hero's. */
export const figure = (name, more = {}) => ({
  ...{ id: name.toLowerCase(), name, sideId: 'echo', hero: name === name.toUpperCase(), able: true },
  ...{ known: {}, abilities: {}, facesHero: true, ...more },
})

export const tableOf = (names, more = {}) => ({
  ...{ seed: 1, round: null, turn: '', ...more },
  figures: typeof names === 'string' ? names.split(' ').map((it) => figure(it)) : names,
})

/** Hands a side to ECHO, and draws for the figure whose turn it is. */
export function firstDraw(start, gameOf, sideId, deck) {
  const fight = handedOver(start, sideId, true, deck)
  const table = tableOfFight(fight, gameOf(fight))
  return withEcho(fight, gameOf(fight), activate(fight.echo, table, nextUp(fight.echo, table)))
}
