import type { Fight } from '@/core/fight/fight'
import { areEnemies } from '@/core/fight/fighters'
import type { Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import type { Geometry } from '@/core/map/geometry'
import { featuresOf } from '@/core/map/map'
import { geometryOf, placeOf, withPlace } from '@/core/map/placement'
import { distance, type Point } from '@/core/map/plane'
import { once } from 'es-toolkit/function'
import type { Autoplay, FigureOf, Strike } from './game'
import type { CombatAction } from '@/core/echo/deck'

/** Somewhere to go, or someone to go to. */
export interface Landmark<F extends Fight> {
  name: Label
  at: Point
  gap: number
  figure?: FigureOf<F>
}
export type Neighbour<F extends Fight> = Required<Landmark<F>>

const nearestFirst = <It extends { gap: number }>(all: It[]): It[] => all.sort((a, b) => a.gap - b.gap)

/** The map as one figure knows it. Hidden opponents are not in its `fight`, so no choice can depend on them. */
export class Outlook<F extends Fight> {
  /** Those of `strikesFor`. */
  readonly strikes = new Map<CombatAction, Strike<F>[]>()

  private constructor(
    readonly game: Autoplay<F>,
    readonly fight: F,
    readonly figure: FigureOf<F>,
    readonly geometry: Geometry,
    readonly at: Point,
  ) {}

  /** Null for a figure that is not on a map. */
  static of<F extends Fight>(game: Autoplay<F>, fight: F, figure: FigureOf<F>): Outlook<F> | null {
    const [geometry, at] = [geometryOf(fight), placeOf(fight, figure)]
    if (!geometry || !at) return null
    const isMet = (it: FigureOf<F>): boolean => !!game.engagedWith?.(fight, figure).includes(it)
    const known = fight.fighters.filter((it) => !it.hidden || !areEnemies(fight, figure, it) || isMet(it))
    const isWhole = known.length === fight.fighters.length
    return new Outlook(game, isWhole ? fight : { ...fight, fighters: known }, figure, geometry, at)
  }

  private around(wanted: (other: FigureOf<F>) => boolean): Neighbour<F>[] {
    const { game, fight, figure } = this
    const found: Neighbour<F>[] = []
    for (const other of fight.fighters) {
      const at = other.id !== figure.id && wanted(other) && placeOf(fight, other)
      if (at) found.push({ figure: other, name: other.name, at, gap: game.gap(fight, figure, other) })
    }
    return nearestFirst(found)
  }

  readonly opponents = once(() =>
    this.around((it) => areEnemies(this.fight, this.figure, it) && this.game.holdsField(it)),
  )

  /** The fallen too, who may need help. */
  readonly comrades = once(() => this.around((it) => !areEnemies(this.fight, this.figure, it)))

  readonly friends = once(() => this.comrades().filter((it) => this.game.holdsField(it.figure)))

  sees = ({ figure }: Neighbour<F>): boolean => this.game.sees(this.fight, this.figure, figure)

  /** The nearest opponent in sight. */
  readonly hostile = once(() => this.opponents().find(this.sees))

  /** Whom it takes cover from. */
  threat(): Neighbour<F> | undefined {
    return this.hostile() ?? this.opponents()[0]
  }

  coverAt(point: Point): Label | null {
    const threat = this.threat()
    return threat ? this.game.coverAt(this.fight, this.figure, point, threat.figure) : null
  }

  touches({ figure, at }: Neighbour<F>, from = this.at): boolean {
    const isNear = distance(from, at) <= this.game.contact(this.fight, this.figure, figure)
    return isNear && !this.geometry.wallBetween(from, at)
  }

  readonly inContact = once(() => this.opponents().filter((it) => this.touches(it)))

  /** Whether it would have an opponent in sight from a point. */
  spotsFrom(point: Point): boolean {
    const { game, figure } = this
    const mover = figure.seat?.vehicleId ?? figure.id
    const fight = withPlace(this.fight, mover, { x: point.x, y: point.y, facing: 0 })
    const there = fight.fighters.find(({ id }) => id === figure.id) ?? figure
    return this.opponents().some(
      (it) => game.sees(fight, it.figure, there) || game.sees(fight, there, it.figure),
    )
  }

  /** The map's own, less one that it stands on; or else the opponents (ECHO 7.7). */
  objectives(): Landmark<F>[] {
    const { game, fight, figure, geometry } = this
    const marked = featuresOf(geometry.map, 'objective').flatMap((it) => {
      const [at] = it.points
      const isUnderfoot = !at || distance(at, this.at) <= game.contact(fight, figure, figure) / 2
      return isUnderfoot ? [] : { name: featureName(it), at, gap: game.gap(fight, figure, at) }
    })
    return marked.length > 0 ? nearestFirst(marked) : this.opponents()
  }
}
