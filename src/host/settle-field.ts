/** Some fields take their value on being left, which neither a shortcut nor a closing window does. */
export function settleField(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return
  field.blur()
  field.focus({ preventScroll: true })
}
