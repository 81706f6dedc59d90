import { useElementSize } from '@vueuse/core'
import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom'
import { onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Point } from '@/core/map/plane'

const MARGIN = 10
const CLICK_SLOP = 4
/** Against the scale at which the whole map shows. */
const ZOOM_RANGE = { out: 0.5, in: 40 }

export interface Viewport {
  /** From the map's unit to pixels. */
  transform: Readonly<Ref<ZoomTransform>>
  pointAt(event: { clientX: number; clientY: number }): Point
  zoomBy(factor: number): void
  fit(): void
  /** Pans just enough to bring a point into view. */
  show(point: Point): void
}

/** Pans and zooms a map inside an element. It keeps the whole map in view until the user moves it. */
export function useViewport(
  root: Readonly<Ref<HTMLElement | null>>,
  size: () => { width: number; height: number },
  startsPan: (event: Event) => boolean,
): Viewport {
  const frame = useElementSize(root)
  const transform = shallowRef(zoomIdentity)
  let isFitted = true
  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(CLICK_SLOP)
    .filter((event: Event) => event.type === 'wheel' || (event.type !== 'dblclick' && startsPan(event)))
    .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
      transform.value = event.transform
      isFitted = false
    })

  function fit(): void {
    const { width, height } = size()
    const [across, down] = [frame.width.value, frame.height.value]
    if (!root.value || across === 0) return
    const scale = Math.max(0.01, Math.min((across - 2 * MARGIN) / width, (down - 2 * MARGIN) / height))
    const centred = zoomIdentity.translate((across - width * scale) / 2, (down - height * scale) / 2)
    behaviour.scaleExtent([scale * ZOOM_RANGE.out, scale * ZOOM_RANGE.in])
    behaviour.transform(select(root.value), centred.scale(scale))
    isFitted = true
  }

  function show({ x, y }: Point): void {
    const [left, top] = transform.value.apply([x, y])
    const past = (at: number, length: number): number => Math.max(0, -at) - Math.max(0, at - length)
    const [dx, dy] = [past(left, frame.width.value), past(top, frame.height.value)]
    const withRoom = (shift: number): number => (shift + Math.sign(shift) * 4 * MARGIN) / transform.value.k
    if (root.value && (dx || dy)) behaviour.translateBy(select(root.value), withRoom(dx), withRoom(dy))
  }

  onMounted(() => root.value && select(root.value).call(behaviour))
  watch([frame.width, frame.height], () => isFitted && fit())
  watch([() => size().width, () => size().height], fit)

  return {
    ...{ transform, fit, show },
    zoomBy: (factor) => void (root.value && behaviour.scaleBy(select(root.value), factor)),
    pointAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = root.value?.getBoundingClientRect() ?? {}
      const [x, y] = transform.value.invert([clientX - left, clientY - top])
      return { x, y }
    },
  }
}
