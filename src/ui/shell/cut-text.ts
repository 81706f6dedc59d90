import { useEventListener } from '@vueuse/core'

const isCut = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth && getComputedStyle(element).textOverflow === 'ellipsis'

function reveal({ target }: PointerEvent): void {
  if (!(target instanceof HTMLElement) || target.title || !isCut(target)) return
  target.title = target instanceof HTMLInputElement ? target.value : target.innerText
  // The text may change, or come to fit, before the pointer is back.
  target.addEventListener('pointerleave', () => target.removeAttribute('title'), { once: true })
}

/** Any text that ends in an ellipsis shows whole under the pointer. */
export function revealCutText(): void {
  useEventListener(document, 'pointerenter', reveal, { capture: true })
}
