import { isMessage, msg, withInnerLabels, type Label } from '@/core/i18n/message'
import type { Feature } from './map'

/** How a rule names a feature. Its kind goes along, since the name is the GM's own. */
export function featureName({ name, kind }: Pick<Feature, 'name' | 'kind'>): Label {
  const plain = msg(`map.feature.${kind}`)
  return name ? msg('map.feature.named', { name, kind: plain }) : plain
}

/** The label with each feature called by its kind, however deep. */
export function withoutFeatureNames(label: Label): Label {
  if (!isMessage(label) || !label.params) return label
  if (label.key === 'map.feature.named') return (label.params.kind ?? '') as Label
  return withInnerLabels(label, withoutFeatureNames)
}
