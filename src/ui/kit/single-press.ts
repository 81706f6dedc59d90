const PRESSABLE = 'button, a, [role=menuitem], [role=option], [role=slider]'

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
export function pressOnce(root: GlobalEventHandlers): void {
  let hasPressed = false
  const onClick = (event: MouseEvent): void => {
    hasPressed = event.target instanceof Element && event.target.closest(PRESSABLE) !== null
    if (event.detail === 2) refuse(event)
  }
  root.addEventListener('click', onClick, true)
  // Otherwise the second press selects whatever text has come under the pointer.
  root.addEventListener(
    'mousedown',
    (event) => event.detail === 2 && hasPressed && event.preventDefault(),
    true,
  )
  root.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && refuse(event), true)
}
