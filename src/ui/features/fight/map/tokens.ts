import { computed, type ComputedRef } from 'vue'
import { fighterEmblem, type Emblem } from '@/core/emblem/emblem'
import type { Ruleset } from '@/core/explain/ruleset'
import type { Fight, Fighter } from '@/core/fight/fight'
import type { Game } from '@/core/game/game'
import { occupantsOf } from '@/core/fight/seats'
import { msg, type Label } from '@/core/i18n/message'
import type { Place } from '@/core/map/in-play'
import { geometryOf } from '@/core/map/placement'
import { toTenth } from '@/core/map/plane'
import { tagOf, withOwnTags } from '@/core/map/token-tag'
import { dotted, nameOf, percent } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { useCampaign } from '@/ui/features/workspace/campaign'

export interface Token {
  id: string
  name: string
  /** All that the token shows, in words. */
  spoken: string
  portraitId: string | null
  emblem: Emblem
  look: {
    place: Place
    radius: number
    friendly: boolean
    rank: number
    health: number
    tag: string
    conditions: number
    aboard: number
    out: boolean
    unseen: boolean
    current: boolean
  }
}

/** The figures that stand on a fight's map. Those aboard a vehicle are counted on its token. */
export function tokensOf(
  fight: Fight,
  game: Game,
  ruleset: Ruleset,
  conditionsOf: (fighter: Fighter) => Label[],
): Token[] {
  const { fighters, sides, phase } = fight
  const playing = phase === 'running' ? game.fights.turnOrder(fight).current : []
  const hostile = sides.filter(({ friendly }) => !friendly)
  const tokens = fighters.flatMap((fighter): Token | [] => {
    const { id, place, seat, sheet, portraitId, hidden, sideId } = fighter
    const side = sides.find((it) => it.id === sideId)
    if (!place || seat || !side) return []
    const name = nameOf(fighter)
    const { health } = game.glance(sheet, ruleset)
    const conditions = conditionsOf(fighter)
    const aboard = occupantsOf(fight, id)
    const level = geometryOf(fight)?.levelAt(place) ?? 0
    const facing = msg('map.facing', { direction: Math.round(place.facing / 45) % 8 })
    const spoken = dotted([
      ...[name, side.name, percent(health), ...conditions],
      ...(hidden ? [msg('fight.hidden')] : []),
      ...(aboard.length > 0 ? [msg('map.aboard', { names: aboard.map(nameOf) })] : []),
      ...(level === 0 ? [] : [msg('map.level', { level })]),
      msg('map.position', { x: toTenth(place.x), y: toTenth(place.y), facing }),
    ])
    return {
      ...{ id, name, spoken, portraitId, emblem: fighterEmblem(game, fighter) },
      look: {
        ...{ place, health, radius: game.maps?.radiusOf(sheet) ?? 0, tag: tagOf(name) },
        ...{ friendly: side.friendly, rank: hostile.indexOf(side), unseen: hidden },
        ...{ conditions: conditions.length, aboard: aboard.length },
        out: !game.fights.isFighting(fighter, ruleset),
        current: [fighter, ...aboard].some((it) => playing.includes(it.id)),
      },
    }
  })
  const looks = withOwnTags(tokens.map(({ look }) => look))
  return tokens.map((token, at) => ({ ...token, look: looks[at] ?? token.look }))
}

export function useTokens(conditionsOf: (fighter: Fighter) => Label[]): ComputedRef<Token[]> {
  const { fight } = useFight()
  const campaign = useCampaign()
  return computed(() => tokensOf(fight.value, campaign.game, campaign.current.ruleset, conditionsOf))
}
