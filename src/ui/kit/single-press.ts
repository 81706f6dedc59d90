const PRESSABLE = 'button, a, [role=menuitem], [role=option]'

function refuse(event: Event): void {
  const control = event.target instanceof Element && event.target.closest(PRESSABLE)
  if (!control || control.closest('[data-repeats]')) return
  event.preventDefault()
  event.stopPropagation()
}

/**
 * A double click, or a key held down, presses once: by the second press the screen has moved on, and another action
 * lies under the pointer. What is meant to be pressed in a row, such as a counter's +, is marked `data-repeats`.
 */
export function pressOnce(root: EventTarget): void {
  root.addEventListener('click', (event) => (event as MouseEvent).detail === 2 && refuse(event), true)
  root.addEventListener(
    'keydown',
    (event) => event instanceof KeyboardEvent && event.repeat && event.key === 'Enter' && refuse(event),
    true,
  )
}
