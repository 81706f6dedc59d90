import { areEnemies } from '@/core/fight/fighters'
import type { Geometry } from '@/core/map/geometry'
import { centreOfHex, hexAt, type Hex } from '@/core/map/grid'
import { geometryOf, placeOf } from '@/core/map/placement'
import type { Point } from '@/core/map/plane'
import { holdsPike, isBird } from '@/games/cry-havoc/rules/fight/engagement'
import { valueOf } from '@/games/cry-havoc/rules/fight/plan'
import {
  hasZoneOfControl,
  isOnTable,
  type Arena,
  type HavocFight,
  type HavocFighter,
} from '@/games/cry-havoc/rules/fight/state'
import { hasRule, isMounted } from '@/games/cry-havoc/rules/figure'
import { hexesApart, isAhead, keyOf, SIDE, turned, type Stand } from './hexes'

/** A pike fights across one hex. */
export const PIKE_REACH = 2

export type Placed = HavocFighter & { at: Stand }

export const flies = (figure: HavocFighter): boolean => isBird(figure) || hasRule(figure.sheet, 'flying')

/** A fight's figures on its hexes, at one moment. */
export class Field {
  /** Those on the table. */
  readonly figures: Placed[]
  private readonly byHex = new Map<number, Placed[]>()

  constructor(
    readonly arena: Arena,
    readonly geometry: Geometry,
  ) {
    this.figures = arena.fight.fighters.filter(isOnTable).flatMap((it) => this.placed(it) ?? [])
    for (const it of this.figures) this.byHex.set(keyOf(it.at), [...this.on(it.at), it])
  }

  placed(figure: HavocFighter | undefined): Placed | undefined {
    const place = figure && placeOf(this.arena.fight, figure)
    if (!place) return undefined
    const { q, r } = this.hexAt(place)
    return { ...figure, at: { q, r, facing: turned(Math.round(place.facing / SIDE), 0) } }
  }

  /** Null unless every one of them is on the map. */
  all(ids: readonly (string | null)[]): Placed[] | null {
    const found = ids.flatMap((id) => this.figures.find((it) => it.id === id) ?? [])
    return found.length === ids.length ? found : null
  }

  hexAt(point: Point): Hex {
    return hexAt(point, this.geometry.map.grid.size)
  }

  pointOf(hex: Hex): Point {
    return centreOfHex(hex, this.geometry.map.grid.size)
  }

  levelOf({ at, place }: Placed): number {
    return place?.level ?? this.geometry.levelAt(this.pointOf(at))
  }

  on(hex: Hex): Placed[] {
    return this.byHex.get(keyOf(hex)) ?? []
  }

  /** A figure in sight plays as if the hidden ones were not there, or its log would say where they are. */
  knownTo({ id, hidden }: HavocFighter, among = this.figures): Placed[] {
    return among.filter((it) => it.id !== id && (hidden || !it.hidden))
  }

  isWalled(a: Hex, b: Hex): boolean {
    return this.geometry.wallBetween(this.pointOf(a), this.pointOf(b)) !== undefined
  }

  /** Adjacent, with no wall between. */
  touch({ at: a }: { at: Hex }, { at: b }: { at: Hex }): boolean {
    return hexesApart(a, b) <= 1 && !this.isWalled(a, b)
  }

  /** A hidden one holds no ground, or the log would give it away. */
  enemiesOf(figure: HavocFighter): Placed[] {
    return this.figures.filter((it) => !it.hidden && areEnemies(this.arena.fight, figure, it))
  }

  alliesOf(figure: HavocFighter): Placed[] {
    return this.knownTo(figure).filter((it) => it.sideId === figure.sideId)
  }

  /** In the two rows of hexes before the bearer of a pike. */
  isUnderPike(bearer: Placed, hex: Hex): boolean {
    const isNear = hexesApart(bearer.at, hex) <= PIKE_REACH
    return isNear && holdsPike(bearer) && isAhead(bearer.at, hex) && !this.isWalled(bearer.at, hex)
  }

  /** Its zone of control is the six hexes around it, and whatever its pike covers, on its own level. */
  controls(figure: Placed, hex: Hex, level?: number): boolean {
    if (!this.touch(figure, { at: hex }) && !this.isUnderPike(figure, hex)) return false
    return (
      hasZoneOfControl(figure) && this.levelOf(figure) === (level ?? this.geometry.levelAt(this.pointOf(hex)))
    )
  }

  /** The enemies that hold a figure in their zones. */
  engaging(figure: Placed): Placed[] {
    return this.enemiesOf(figure).filter((it) => this.controls(it, figure.at, this.levelOf(figure)))
  }

  /** Only a rider has a field of view (Champ de Vision). */
  isInView({ sheet, at }: Placed, hex: Hex): boolean {
    return !isMounted(sheet) || isAhead(at, hex, valueOf(this.arena.rules, 'map.view'))
  }

  /** Where it sees from, and is seen. */
  eyeOf(figure: Placed): Point & { level: number } {
    return { ...this.pointOf(figure.at), level: this.levelOf(figure) }
  }

  sees(figure: Placed, other: Placed): boolean {
    return this.isInView(figure, other.at) && this.geometry.canSee(this.eyeOf(figure), this.eyeOf(other))
  }

  /** How many of them one can reach from neighbour to neighbour, itself included. */
  countJoined(first: Placed, figures: readonly Placed[]): number {
    const reached = new Set([first])
    for (const figure of reached) for (const it of figures) if (this.touch(figure, it)) reached.add(it)
    return reached.size
  }

  areJoined(figures: readonly Placed[]): boolean {
    return !figures[0] || this.countJoined(figures[0], figures) === figures.length
  }
}

const fields = new WeakMap<HavocFight, Field>()

/** Null without a map, or on one that has no hexes. Every plan for one moment of a fight shares it. */
export function fieldOf({ fight, rules }: Arena): Field | null {
  const known = fields.get(fight)
  if (known?.arena.rules === rules) return known
  const geometry = geometryOf(fight)
  if (geometry?.map.grid.kind !== 'hex') return null
  const field = new Field({ fight, rules }, geometry)
  fields.set(fight, field)
  return field
}

/** Those who may have seen something befall a figure: anyone that the map does not rule out. */
export function witnessesOf(arena: Arena, figure: HavocFighter, among: HavocFighter[]): HavocFighter[] {
  const field = fieldOf(arena)
  const seen = field?.placed(figure)
  if (!field || !seen) return among
  return among.filter((it) => {
    const witness = field.placed(it)
    return !witness || field.sees(witness, seen)
  })
}
