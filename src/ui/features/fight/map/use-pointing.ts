import { useEventListener } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'
import type { Point } from '@/core/map/plane'
import type { MapTool } from './play'

/** In pixels: less is a click. */
const DRAG_SLOP = 5

export interface Pointing {
  /** Where the mouse or the keyboard's cursor is. */
  point: Ref<Point | null>
  /** The tool that the next pick goes to. */
  tool: Readonly<Ref<MapTool | null>>
  /** Takes up a tool until a point is picked, or Esc. `done` then runs. */
  start(tool: MapTool, done?: () => void): void
  /** The same once the pointer has moved with its button down; letting go over the map picks. */
  dragFrom(event: PointerEvent, tool: MapTool): void
  release(point: Point): void
  /** False if no tool was waiting. */
  pick(point: Point): boolean
}

/** One way to give the map a point, whether by dragging, by two clicks or by the keyboard. */
export function usePointing(): Pointing {
  const point = shallowRef<Point | null>(null)
  const tool = shallowRef<MapTool | null>(null)
  let afterwards: (() => void) | undefined
  let press: { x: number; y: number; tool: MapTool; isDrag: boolean } | null = null
  let hasDragged = false

  function start(taken: MapTool | null, done?: () => void): void {
    const finished = afterwards
    ;[tool.value, afterwards] = [taken, done]
    if (!taken) finished?.()
  }

  function pick(at: Point): boolean {
    const used = tool.value
    start(null)
    used?.pick(at)
    return used !== null
  }

  useEventListener('pointermove', ({ clientX, clientY }) => {
    if (!press || press.isDrag || Math.hypot(clientX - press.x, clientY - press.y) < DRAG_SLOP) return
    press.isDrag = true
    start(press.tool)
  })
  useEventListener(['pointerup', 'pointercancel'], () => {
    hasDragged = press?.isDrag ?? false
    if (hasDragged) start(null)
    press = null
  })
  // The click that ends a drag is not one.
  useEventListener(
    'click',
    (event) => {
      if (hasDragged && event.detail > 0) event.stopPropagation()
      hasDragged = false
    },
    { capture: true },
  )
  useEventListener('keydown', ({ key }) => key === 'Escape' && tool.value && start(null))

  return {
    ...{ point, tool, start, pick },
    dragFrom({ button, clientX: x, clientY: y }, dragged) {
      if (button === 0) press = { x, y, tool: dragged, isDrag: false }
    },
    release: (at) => void (press?.isDrag && pick(at)),
  }
}
