import { useEventListener, useResizeObserver } from '@vueuse/core'
import { clamp } from 'es-toolkit/math'
import { computed, ref, watch, type ComputedRef, type Ref, type WatchSource } from 'vue'
import { fewAtATime, type ListPart } from './few-at-a-time'

interface PlacedRow<Row> extends ListPart {
  top: string
  row: Row
}

export interface VirtualRows<Row> {
  visible: ComputedRef<PlacedRow<Row>[]>
  height: ComputedRef<string>
  /** Scrolls to a row, and resolves once it is rendered. */
  reveal(index: number): Promise<unknown>
}

/**
 * The rows on screen, of a list whose rows are all one height, so that its length costs nothing.
 * A change in `rewindOn` scrolls back to the top. `headingHeight` is that of what stays above the rows.
 * `perFrame` is for rows too costly to be all redrawn while a key is typed.
 */
export function useVirtualRows<Row>(
  scroller: Readonly<Ref<HTMLElement | null>>,
  rows: () => readonly Row[],
  rowHeight: number,
  rewindOn: (WatchSource | object)[],
  { overscan = 2, headingHeight = rowHeight, perFrame = 0 } = {},
): VirtualRows<Row> {
  const topRow = ref(0)
  const fitting = ref(0)
  const noteScroll = (): void =>
    void (topRow.value = Math.floor((scroller.value?.scrollTop ?? 0) / rowHeight))

  function measure(): void {
    fitting.value = Math.ceil((scroller.value?.clientHeight ?? 0) / rowHeight)
    noteScroll()
  }

  function scrollTo(top: number): void {
    scroller.value?.scrollTo({ top })
    topRow.value = Math.floor(Math.max(0, top) / rowHeight)
  }

  watch(scroller, measure, { flush: 'post' })
  useResizeObserver(scroller, measure)
  useEventListener(scroller, 'scroll', noteScroll, { passive: true })
  watch(rewindOn, () => scrollTo(0))
  const wanted = computed(() => {
    const all = rows()
    // A list that has just shrunk is still scrolled past its end.
    const top = Math.min(topRow.value, Math.max(0, all.length - fitting.value))
    const first = Math.max(0, top - overscan)
    // Each key of a search draws the top of the list anew, so little is drawn ahead there.
    const ahead = top === 0 ? 1 : 1 + overscan
    return all
      .slice(first, top + fitting.value + ahead)
      .map((row, place) => ({ index: first + place, top: `${(first + place) * rowHeight}px`, row }))
  })
  return {
    visible: perFrame ? fewAtATime(wanted, rewindOn, perFrame) : wanted,
    height: computed(() => `${rows().length * rowHeight}px`),
    reveal(index) {
      const { scrollTop = 0, clientHeight = 0 } = scroller.value ?? {}
      const top = index * rowHeight
      scrollTo(clamp(scrollTop, top + rowHeight + headingHeight - clientHeight, top))
      return new Promise(requestAnimationFrame)
    },
  }
}
