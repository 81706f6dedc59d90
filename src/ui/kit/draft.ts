/**
 * Has the focused field drop what was typed but not taken, and tells whether there was any.
 * A field answers by cancelling the `discard` event.
 */
export function discardDraft(): boolean {
  return document.activeElement?.dispatchEvent(new Event('discard', { cancelable: true })) === false
}
