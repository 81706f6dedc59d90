import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, watch, type ComputedRef, type Ref, type WatchSource } from 'vue'

export interface VirtualRows<Row> {
  visible: ComputedRef<{ index: number; top: string; row: Row }[]>
  height: ComputedRef<string>
  /** Scrolls to a row, and resolves once it is rendered. */
  reveal(index: number): Promise<unknown>
}

/** The rows on screen, of a list whose rows are all one height. A change in `rewindOn` scrolls back to the top. */
export function useVirtualRows<Row>(
  scroller: Readonly<Ref<HTMLElement | null>>,
  rows: () => readonly Row[],
  rowHeight: number,
  rewindOn: (WatchSource | object)[],
  scrolling: { overscan?: number; scrollPaddingEnd?: number } = {},
): VirtualRows<Row> {
  const virtualizer = useVirtualizer(
    computed(() => ({
      count: rows().length,
      getScrollElement: () => scroller.value,
      estimateSize: () => rowHeight,
      // A heading row takes up as much above the first one.
      scrollPaddingEnd: rowHeight,
      overscan: 2,
      ...scrolling,
    })),
  )
  watch(rewindOn, () => scroller.value?.scrollTo({ top: 0 }))
  return {
    visible: computed(() =>
      virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
        const row = rows()[index]
        return row === undefined ? [] : [{ index, top: `${start}px`, row }]
      }),
    ),
    height: computed(() => `${virtualizer.value.getTotalSize()}px`),
    reveal(index) {
      virtualizer.value.scrollToIndex(index)
      return new Promise(requestAnimationFrame)
    },
  }
}
