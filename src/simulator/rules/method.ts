import type { Fight } from '@/core/fight/fight'
import { labelled, msg, type Label } from '@/core/i18n/message'
import { EVEN } from './evenness'
import type { GameSimulator } from './game'
import type { Play, Scenario } from './scenario'

export const namePlay = (play: Play): Label =>
  typeof play === 'string' ? msg(`simulator.tactic.${play}`) : msg('simulator.deck', { name: play.name })

const describePlay = (play: Play): Label =>
  labelled(
    namePlay(play),
    msg(typeof play === 'string' ? `simulator.tactic.${play}.detail` : 'simulator.deck.detail'),
  )

/** How a simulation is worked out, in words, for the screen and the command line alike. */
export function methodOf<F extends Fight, Setting>(
  { groundless, rating, ignores }: GameSimulator<F, Setting>,
  { fight, ground, plays }: Scenario<F, Setting>,
): { title: Label; sentences: Label[] }[] {
  const sides = fight.sides.flatMap(({ id, name }) => {
    const play = plays[id]
    return play && fight.fighters.some(({ sideId }) => sideId === id)
      ? { title: name, sentences: [describePlay(play)] }
      : []
  })
  const even = msg('simulator.even.threshold', { min: EVEN.min * 100, max: EVEN.max * 100 })
  return [
    ...(ground === 'none'
      ? [{ title: msg('simulator.tacticTitle'), sentences: groundless ? [groundless.tactic] : [] }]
      : [
          { title: msg('simulator.ground'), sentences: [msg(`simulator.ground.${ground}.detail`)] },
          ...sides,
        ]),
    { title: msg('simulator.ignoresTitle'), sentences: ignores(fight, ground !== 'none') },
    { title: msg('simulator.thresholds'), sentences: rating?.thresholds ?? [even] },
  ]
}
