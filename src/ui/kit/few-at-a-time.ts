import { computed, ref, watch, watchPostEffect, type ComputedRef, type WatchSource } from 'vue'

/**
 * A list too costly to redraw while a key is typed. After a change in `cause`, its parts are redrawn from the top, so
 * many to a frame, and the others wait as they were.
 */
export function fewAtATime<Part extends { index: number }>(
  wanted: ComputedRef<Part[]>,
  cause: (WatchSource | object)[],
  perFrame: number,
): ComputedRef<Part[]> {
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
      place < redrawn.value ? it : drawn.filter(({ index }) => index === it.index),
    ),
  )
  watchPostEffect(() => (drawn = parts.value))
  return parts
}
