import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'

const CONTROLS = 'a[href], button, input, select, [tabindex]'

interface Rows {
  row: string
  /** The row that Tab enters the list by. The first one stands in for it. */
  entry: string
  /** In each row, the control on which the up and down arrows lead to another row. */
  handle: string
}

function passOver(control: HTMLElement): void {
  const own = control.getAttribute('tabindex')
  control.tabIndex = -1
  setTimeout(() =>
    own === null ? control.removeAttribute('tabindex') : control.setAttribute('tabindex', own),
  )
}

/** In a long list whose rows are full of controls, Tab stops in one row only. Rows are given as selectors. */
export function useRowStops(list: Readonly<Ref<HTMLElement | null>>, { row, entry, handle }: Rows): void {
  const all = (selector: string): HTMLElement[] => [
    ...(list.value?.querySelectorAll<HTMLElement>(selector) ?? []),
  ]

  // Done as the key goes down, so that no row has to pass a `tabindex` to each of its components.
  useEventListener('keydown', ({ key }) => {
    if (key !== 'Tab') return
    const rows = all(row)
    const stop = rows.find((it) => it.contains(document.activeElement)) ?? all(entry)[0] ?? rows[0]
    for (const control of all(`${row} :is(${CONTROLS})`))
      if (control.tabIndex >= 0 && !stop?.contains(control)) passOver(control)
  })

  useEventListener(list, 'keydown', (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const handles = all(handle)
    const at = handles.findIndex((it) => it === event.target)
    if (!by || at < 0) return
    event.preventDefault()
    handles[at + by]?.focus()
  })
}
