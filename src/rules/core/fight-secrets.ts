import { without } from '@/rules/echo/state'
import type { Fight, Fighter } from './fight'

/** Those who left the table without ever being shown count too. */
function hiddenIds({ opening, fighters }: Fight): Set<string> {
  const latest = new Map([...opening, ...fighters].map((it) => [it.id, it.hidden]))
  return new Set([...latest].flatMap(([id, hidden]) => (hidden ? id : [])))
}

export function hasSecrets(fight: Fight): boolean {
  return hiddenIds(fight).size > 0 || fight.log.some(({ secret }) => secret)
}

/** Without its hidden figures, any side made of them alone, and the entries that are secret or concern them. */
export function withoutSecrets<F extends Fight>(fight: F): F {
  const hidden = hiddenIds(fight)
  const inSight = ({ id }: Fighter): boolean => !hidden.has(id)
  const everyone = [...fight.opening, ...fight.fighters]
  return {
    ...fight,
    sides: fight.sides.filter(({ id }) => {
      const members = everyone.filter(({ sideId }) => sideId === id)
      return members.length === 0 || members.some(inSight)
    }),
    fighters: fight.fighters.filter(inSight),
    opening: fight.opening.filter(inSight),
    log: fight.log.filter(({ secret, fighterIds }) => !secret && !fighterIds.some((id) => hidden.has(id))),
    ...(fight.echo && { echo: without(fight.echo, hidden) }),
  }
}
