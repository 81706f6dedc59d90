import type { Feature } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { centreOf, toTenth } from '@/core/map/plane'
import { dotted, say, t } from '@/ui/kit/i18n'

function factsOf(feature: Feature, rules: MapRules): string[] {
  switch (feature.kind) {
    case 'wall':
      return feature.blocksSight ? [] : [t('making.seeThrough')]
    case 'door':
      return feature.open ? [t('making.open')] : []
    case 'cover':
      return [say(rules.coverName(feature.strength))]
    case 'ground':
      return [
        t(`making.going.${feature.going}`),
        ...(feature.strength ? [say(rules.coverName(feature.strength))] : []),
      ]
    case 'level':
      return [t('map.level', { level: feature.level })]
    default:
      return []
  }
}

/** A feature in words, to be shown and read out. */
export function describe(feature: Feature, rules: MapRules): string {
  const { x, y } = centreOf(feature.points)
  const words = [t(`making.tool.${feature.kind}`), feature.name, ...factsOf(feature, rules)]
  return dotted([...words.filter((it) => it !== ''), t('making.at', { x: toTenth(x), y: toTenth(y) })])
}
