import { term, type Term } from '@/core/explain/explained'
import { featureName } from '@/core/map/feature-name'
import type { Hex } from '@/core/map/grid'
import type { FeatureOf, Strength } from '@/core/map/map'
import { distance } from '@/core/map/plane'
import { holdsPike } from '@/games/cry-havoc/rules/fight/engagement'
import { figureTerm, listed } from '@/games/cry-havoc/rules/fight/plan'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { hasRule } from '@/games/cry-havoc/rules/figure'
import { coverOfStrength } from './cover-scale'
import { flies, type Field, type Placed } from './field'

/** The lines of cover between a hex and a figure that run along the figure's own hex. */
export function sheltersOf(field: Field, { at }: { at: Hex }, from: Hex): FeatureOf<'cover'>[] {
  const [here, there] = [field.pointOf(at), field.pointOf(from)]
  const near = field.geometry.map.grid.size / distance(here, there)
  return field.geometry
    .crossings(here, there)
    .flatMap(({ feature, share }) => (feature.kind === 'cover' && share <= near ? feature : []))
}

/** The best of the ground that it stands in and of what it stands behind. */
export function coverAgainst(field: Field, target: Placed, from: Hex): Term {
  const [best] = listed<{ name: string; kind: 'cover' | 'ground'; strength: Strength | 0 }>(
    field.geometry.groundAt(field.pointOf(target.at)),
    ...sheltersOf(field, target, from),
  ).sort((a, b) => b.strength - a.strength)
  return best?.strength
    ? term(words('map.cover', { feature: featureName(best) }), coverOfStrength(best.strength), 'house')
    : term(words('map.noCover'), 0, 'house')
}

/** The MP for entering a neighbouring hex. Null where the terrain, or an enemy on its feet, forbids it. */
export function stepTerms(field: Field, figure: Placed, from: Hex, to: Hex): Term[] | null {
  const { geometry, arena } = field
  const { rules } = arena
  const [here, there] = [field.pointOf(from), field.pointOf(to)]
  if (distance(there, geometry.onMap(there)) > 0) return null
  if (flies(figure)) return [figureTerm(rules, 'map.open')]
  const swims = hasRule(figure.sheet, 'aquatic') && geometry.groundAt(there)?.surface === 'water'
  const going = swims ? 'open' : geometry.goingAt(there)
  const isStart = from.q === figure.at.q && from.r === figure.at.r
  const climb = geometry.levelAt(there) - (isStart ? field.levelOf(figure) : geometry.levelAt(here))
  if (going === 'impassable' || Math.abs(climb) > 1 || field.isWalled(from, to)) return null
  const others = field.knownTo(figure, field.on(to))
  if (others.some(({ sideId, status }) => sideId !== figure.sideId && status.posture !== 'prone')) return null
  return listed(
    figureTerm(rules, `map.${going}`),
    geometry.crossings(here, there).some(({ feature }) => feature.kind === 'cover') &&
      figureTerm(rules, 'map.obstacle'),
    climb > 0 && figureTerm(rules, 'map.climb'),
    others.some(({ status }) => status.posture === 'prone') && figureTerm(rules, 'map.overProne'),
    holdsPike(figure) && figureTerm(rules, 'map.withPike'),
    figure.status.formation === 'spearWall' && figureTerm(rules, 'map.inSpearWall'),
  )
}
