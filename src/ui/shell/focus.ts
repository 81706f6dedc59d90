import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, watch, type Ref } from 'vue'
import { useRoute } from 'vue-router'
import { isOverlaid } from '@/ui/kit/shortcuts'

/** What F6 visits, in order: after the screen, a message that waits for an answer is the likeliest goal. */
const REGIONS = ['.shell > nav', '.centre > header', 'main', '.toasts', '.shell > aside']
const ENTRANCES = ['a.here', '[role=log]', '.toast:last-child button', 'button:enabled']
/** Lets a dialog or a component hand the focus on by itself first. */
const RESCUE_DELAY_MS = 60

function entranceOf(region: HTMLElement): HTMLElement | undefined {
  if (region.localName === 'main') return region
  return ENTRANCES.flatMap((selector) => region.querySelector<HTMLElement>(selector) ?? [])[0]
}

function cycleRegions(event: KeyboardEvent): void {
  if (event.key !== 'F6' || isOverlaid()) return
  event.preventDefault()
  const regions = REGIONS.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? [])
  const open = regions.filter(entranceOf)
  if (event.shiftKey) open.reverse()
  const next = open[open.findIndex((region) => region.contains(document.activeElement)) + 1] ?? open[0]
  if (next) entranceOf(next)?.focus()
}

/** Where the focus can go if this element vanishes, nearest first. Never another control, which a second Enter would press. */
function refugesOf(element: Element): Element[] {
  const parent = element.parentElement
  if (!parent || parent === document.body) return []
  const nextRow = element.matches('li, tr') ? element.nextElementSibling : null
  return [...(nextRow ? [nextRow] : []), parent, ...(parent.matches('main') ? [] : refugesOf(parent))]
}

function focusInPassing(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true })
  }
  element.focus({ preventScroll: true })
}

const isLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true

/** A control that removes or disables itself would leave the keyboard's user nowhere. */
function rescueLostFocus(main: Readonly<Ref<HTMLElement | null>>): void {
  let refuges: Element[] = []
  const delay = useTimeoutFn(rescue, RESCUE_DELAY_MS, { immediate: false })

  function rescue(): void {
    for (const refuge of [...refuges, main.value])
      if (isLost() && !isOverlaid() && refuge instanceof HTMLElement && refuge.isConnected)
        focusInPassing(refuge)
  }

  const observer = new MutationObserver(() => {
    delay.stop()
    if (isLost()) delay.start()
  })

  function standDown(): void {
    observer.disconnect()
    delay.stop()
  }

  function remember(): void {
    const focused = document.activeElement
    // A dialog, a menu or a message is answered in passing: the focus then goes back to where it was.
    if (focused && !isLost() && !focused.closest('[role=dialog], [role=menu], .toasts'))
      refuges = [focused, ...refugesOf(focused)]
  }

  function standBy(): void {
    remember()
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  }

  useEventListener('focusin', remember)
  useEventListener('keydown', standBy, { capture: true })
  useEventListener('pointerdown', standDown, { capture: true })
  onScopeDispose(standDown)
}

/** Keeps the focus where the work is: on a new screen, on the region asked for, and never on nothing. */
export function guideFocus(main: Readonly<Ref<HTMLElement | null>>): void {
  const route = useRoute()
  watch(
    [() => route.name, () => route.params.id],
    () => {
      if (!main.value?.contains(document.activeElement) && !isOverlaid()) main.value?.focus()
    },
    { flush: 'post' },
  )
  useEventListener('keydown', cycleRegions)
  rescueLostFocus(main)
}
