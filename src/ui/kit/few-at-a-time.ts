import { computed, ref, watch, watchPostEffect, type ComputedRef, type WatchSource } from 'vue'

/** A part that waits is about to show something else, so it is not announced. `inert` would cost as much as redrawing it. */
const WAITING = { 'aria-hidden': true, 'aria-busy': true } as const

export interface ListPart {
  index: number
  /** For its element, while it waits. */
  waiting?: typeof WAITING
}

/**
 * A list too costly to redraw while a key is typed. After a change in `cause`, its parts are redrawn from the top, so
 * many to a frame, and the others wait as they were.
 */
export function fewAtATime<Part extends ListPart>(
  wanted: ComputedRef<Part[]>,
  cause: (WatchSource | object)[],
  perFrame: number,
): ComputedRef<(Part & ListPart)[]> {
  const redrawn = ref(Infinity)
  let drawn: Part[] = []
  let frame = 0

  function goOn(): void {
    redrawn.value += perFrame
    if (redrawn.value < wanted.value.length) frame = requestAnimationFrame(goOn)
    else redrawn.value = Infinity
  }

  watch(cause, () => {
    // The next frame also has the search itself to do.
    redrawn.value = perFrame / 2
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(() => (frame = requestAnimationFrame(goOn)))
  })
  const parts = computed(() =>
    wanted.value.flatMap((it, place) =>
      place < redrawn.value
        ? it
        : drawn.flatMap((old) => (old.index === it.index ? { ...old, waiting: WAITING } : [])),
    ),
  )
  watchPostEffect(() => (drawn = parts.value))
  return parts
}
