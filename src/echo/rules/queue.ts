import { DISTANCE_RANGE, remembering, type Activation, type Echo, type Unit } from '@/core/echo/state'
import { isHero, type EchoFighter, type Table } from './table'
import { inCentimetres } from './unit'

/** The activation in which a figure has acted this cycle, by its own card or in a group. */
export function activationOf({ activations }: Echo, id: string): Activation | undefined {
  return activations.find(({ figureId, companionIds }) => figureId === id || companionIds.includes(id))
}

function byDistance({ order }: Echo, { figures }: Table): string[] {
  const present = figures.map(({ id }) => id)
  return [...new Set([...order.filter((id) => present.includes(id)), ...present])]
}

/** Heroes first, then the rest, the nearest to the opponents first (ECHO 2.2), unless initiative decides. */
export function queueOf(echo: Echo, table: Table): EchoFighter[] {
  const { figures, initiative } = table
  const order = initiative ?? byDistance(echo, table)
  const place = ({ id }: EchoFighter): number => (order.includes(id) ? order.indexOf(id) : order.length)
  const rank = (figure: EchoFighter): number => Number(!initiative && !isHero(echo, figure))
  return figures.toSorted((a, b) => rank(a) - rank(b) || place(a) - place(b))
}

/** Those who have yet to act in this cycle, in order. */
export function waiting(echo: Echo, table: Table): EchoFighter[] {
  return queueOf(echo, table).filter(({ id, able }) => able && !activationOf(echo, id))
}

/** Nobody, while it is another side's turn. */
export function nextUp(echo: Echo, table: Table): EchoFighter | undefined {
  return waiting(echo, table).find(({ id }) => table.playing?.includes(id) ?? true)
}

/** The figure goes behind those known to be as near. The others keep their places. */
export function measured(echo: Echo, table: Table, id: string, distance: number): Echo {
  const others = byDistance(echo, table).filter((it) => it !== id)
  const place = others.findLastIndex((it) => (echo.memories[it]?.distance ?? Infinity) <= distance) + 1
  return remembering({ ...echo, order: others.toSpliced(place, 0, id) }, id, { distance })
}

/** The figure that this one would pass. Nobody passes a hero but another hero. */
export function neighbourOf(
  echo: Echo,
  table: Table,
  figure: EchoFighter,
  step: 1 | -1,
): EchoFighter | undefined {
  const peers = queueOf(echo, table).filter((it) => isHero(echo, it) === isHero(echo, figure))
  return table.initiative ? undefined : peers[peers.findIndex(({ id }) => id === figure.id) + step]
}

export function moved(echo: Echo, table: Table, figure: EchoFighter, step: 1 | -1): Echo {
  const other = neighbourOf(echo, table, figure, step)
  if (!other) return echo
  const swap = (id: string): string => (id === figure.id ? other.id : id === other.id ? figure.id : id)
  return { ...echo, order: byDistance(echo, table).map(swap) }
}

/** Distances already measured are converted. The length of U is the player's choice, and stays as typed. */
export function withScale(echo: Echo, scale: Unit['scale']): Echo {
  const isHex = [scale, echo.unit.scale].includes('hex')
  const ratio = isHex ? 1 : inCentimetres(1, echo.unit.scale) / inCentimetres(1, scale)
  return Object.entries(echo.memories).reduce(
    (next, [id, { distance }]) =>
      distance === undefined
        ? next
        : remembering(next, id, {
            distance: Math.min(DISTANCE_RANGE.max, Math.round(distance * ratio * 10) / 10),
          }),
    { ...echo, unit: { ...echo.unit, scale } },
  )
}
