// A fight on its map, as it is shown to those who do not play on it: a second screen, a page or a picture.
import type { Ruleset } from '@/core/explain/ruleset'
import type { Fight } from '@/core/fight/fight'
import { occupantsOf } from '@/core/fight/seats'
import type { Game } from '@/core/game/game'
import { boundsOf, hiddenAreas, wholeOf, type Area } from './areas'
import type { Place } from './in-play'
import { withDoors, type BattleMap } from './map'
import type { MapRules } from './map-rules'
import type { Point } from './plane'
import { tagOf, withOwnTags } from './token-tag'

export interface SceneFigure {
  id: string
  name: string
  /** No other figure of the scene has it. */
  tag: string
  place: Place
  radius: number
  friendly: boolean
  /** Among the hostile sides. */
  rank: number
  out: boolean
  hidden: boolean
  aboard: { id: string; name: string }[]
}

export interface Scene {
  /** With its doors as the fight has them. */
  map: BattleMap
  rules: MapRules
  /** The part of the map that is worth showing. */
  view: Area
  /** What is to be covered. */
  veiled: Area[]
  figures: SceneFigure[]
  blast?: Point & { radius: number }
}

function figuresOf(game: Game, fight: Fight, ruleset: Ruleset, rules: MapRules): SceneFigure[] {
  const hostile = fight.sides.filter(({ friendly }) => !friendly)
  const figures = fight.fighters.flatMap((fighter): SceneFigure | [] => {
    const { id, name, place, seat, sheet, hidden, sideId } = fighter
    if (!place || seat) return []
    const rank = hostile.findIndex((it) => it.id === sideId)
    return {
      ...{
        id,
        name,
        place,
        hidden,
        rank,
        friendly: rank < 0,
        tag: tagOf(name),
        radius: rules.radiusOf(sheet),
      },
      out: !game.fights.isFighting(fighter, ruleset),
      aboard: occupantsOf(fight, id).map((it) => ({ id: it.id, name: it.name })),
    }
  })
  return withOwnTags(figures)
}

/**
 * Null where there is nothing to show. It keeps no secret: for the players, the fight and the map must come from
 * `playersView`, and it only frames what that has left.
 */
export function sceneOf(
  game: Game,
  { fight, map, ruleset }: { fight: Fight; map: BattleMap; ruleset: Ruleset },
  forGm: boolean,
): Scene | null {
  const [play, rules] = [fight.map, game.maps]
  if (!play || !rules || (!forGm && play.revealed.length === 0)) return null
  return {
    rules,
    map: withDoors(map, play.toggledDoors),
    view: forGm ? wholeOf(map) : boundsOf(play.revealed, map),
    veiled: forGm ? [] : hiddenAreas(map, play.revealed),
    figures: figuresOf(game, fight, ruleset, rules),
    blast: play.blast && { x: play.blast.x, y: play.blast.y, radius: play.blast.radius },
  }
}
