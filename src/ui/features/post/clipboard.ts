import { msg, Refusal } from '@/core/i18n/message'

function copyByCommand(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', fill)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', fill)
  return copied
}

/** Call it from a click or a key press. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
  } catch {
    // The desktop window is granted no permission, and the older command needs none.
    if (!copyByCommand(text)) throw new Refusal(msg('post.refused'))
  }
}
