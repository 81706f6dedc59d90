import type { Fight, Fighter } from '@/core/fight/fight'
import { msg, type Message } from '@/core/i18n/message'

/** Whether a figure is on the side that the results speak for: the friendly ones, or with none the first. */
export function isFriendly({ sides }: Fight, { sideId }: Pick<Fighter, 'sideId'>): boolean {
  const friendly = sides.filter((it) => it.friendly)
  return (friendly.length > 0 ? friendly : sides.slice(0, 1)).some(({ id }) => id === sideId)
}

/** Why there is nothing to simulate; null if there is. */
export function whyNoContest<F extends Fight>(
  fight: F,
  isFighting: (figure: F['fighters'][number]) => boolean,
): Message | null {
  const camps = fight.fighters.filter(isFighting).map((it) => isFriendly(fight, it))
  if (fight.phase === 'running' && new Set(camps).size < 2) return msg('simulator.decided')
  if (!camps.includes(true)) return msg('simulator.noFriend')
  return camps.includes(false) ? null : msg('simulator.noEnemy')
}
