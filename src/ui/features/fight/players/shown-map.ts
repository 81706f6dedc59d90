// A scene as the players' window takes it. This loads only once a map is shared.
import { drawingOf, roundLength, veilOf, type Drawing } from '@/core/map/drawing'
import type { Scene } from '@/core/map/scene'
import { t } from '@/ui/kit/i18n'
import type { ShownMap } from './channel'

export { sceneOf } from '@/core/map/scene'
export { maskedPicture } from '@/ui/features/workspace/masked-pictures'

const SCALE_BAR_SHARE = 1 / 6

export const backdropOf = ({ map, rules }: Scene, isPictured: boolean): Drawing =>
  drawingOf({ ...map, pictureId: isPictured ? 'picture' : null }, rules.coverMark)

export function shownMap({ view, veiled, figures, blast, rules }: Scene): ShownMap {
  const length = roundLength(view.width * SCALE_BAR_SHARE)
  return {
    ...{ view, figures, blast, title: t('map.title'), veil: veilOf(veiled) },
    scaleBar: { length, words: t(`map.length.${rules.unit}`, { length }) },
  }
}
