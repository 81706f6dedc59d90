import { useElementSize } from '@vueuse/core'
import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom'
import { onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Point } from '@/core/map/plane'

const MARGIN = 10
const CLICK_SLOP = 4
/** Against the scale at which the whole map shows. */
const ZOOM_RANGE = { out: 0.5, in: 40 }
const CLOSEST_FRAMING = 2.5
/** The share of the map's side that shows around framed points. */
const SURROUNDINGS = 0.08

export interface Viewport {
  /** From the map's unit to pixels. */
  transform: Readonly<Ref<ZoomTransform>>
  pointAt(event: { clientX: number; clientY: number }): Point
  zoomBy(factor: number): void
  fit(): void
  /** Pans just enough to bring a point into view. */
  show(point: Point): void
}

/** Pans and zooms a map inside an element. It opens on the `opening` points, or else on the whole map. */
export function useViewport(
  root: Readonly<Ref<HTMLElement | null>>,
  size: () => { width: number; height: number },
  startsPan: (event: Event) => boolean,
  opening: readonly Point[] = [],
): Viewport {
  const frame = useElementSize(root)
  const transform = shallowRef(zoomIdentity)
  /** What the view holds on to as it is resized, until the user moves it. */
  let framed: readonly Point[] | null = opening
  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(CLICK_SLOP)
    .filter((event: Event) => event.type === 'wheel' || (event.type !== 'dblclick' && startsPan(event)))
    .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
      transform.value = event.transform
      framed = null
    })

  /** Fills the view with some points and what lies around them, or else with the whole map. */
  function frameOn(points: readonly Point[]): void {
    const { width, height } = size()
    const [across, down] = [frame.width.value, frame.height.value]
    if (!root.value || across === 0) return
    const scaleFor = (wide: number, high: number): number =>
      Math.max(0.01, Math.min((across - 2 * MARGIN) / wide, (down - 2 * MARGIN) / high))
    const span = (values: number[], length: number): [number, number] => {
      if (values.length === 0) return [0, length]
      const around = length * SURROUNDINGS
      return [Math.max(0, Math.min(...values) - around), Math.min(length, Math.max(...values) + around)]
    }
    const [left, right] = span(
      points.map(({ x }) => x),
      width,
    )
    const [top, bottom] = span(
      points.map(({ y }) => y),
      height,
    )
    const whole = scaleFor(width, height)
    const scale = Math.min(whole * CLOSEST_FRAMING, scaleFor(right - left, bottom - top))
    const centred = zoomIdentity.translate(
      (across - (left + right) * scale) / 2,
      (down - (top + bottom) * scale) / 2,
    )
    behaviour.scaleExtent([whole * ZOOM_RANGE.out, whole * ZOOM_RANGE.in])
    behaviour.transform(select(root.value), centred.scale(scale))
    framed = points
  }
  const fit = (): void => frameOn([])

  function show({ x, y }: Point): void {
    const [left, top] = transform.value.apply([x, y])
    const past = (at: number, length: number): number => Math.max(0, -at) - Math.max(0, at - length)
    const [dx, dy] = [past(left, frame.width.value), past(top, frame.height.value)]
    const withRoom = (shift: number): number => (shift + Math.sign(shift) * 4 * MARGIN) / transform.value.k
    if (root.value && (dx || dy)) behaviour.translateBy(select(root.value), withRoom(dx), withRoom(dy))
  }

  onMounted(() => root.value && select(root.value).call(behaviour))
  watch([frame.width, frame.height], () => framed && frameOn(framed))
  watch([() => size().width, () => size().height], fit)

  return {
    ...{ transform, fit, show },
    zoomBy: (factor) => void (root.value && behaviour.scaleBy(select(root.value), factor)),
    pointAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = root.value?.getBoundingClientRect() ?? {}
      // A click has whole pixels and a move has fractions: both must give the same point.
      const [x, y] = transform.value.invert([Math.floor(clientX) - left, Math.floor(clientY) - top])
      return { x, y }
    },
  }
}
