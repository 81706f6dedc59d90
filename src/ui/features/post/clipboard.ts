import { msg, Refusal } from '@/core/i18n/message'

/** Call it from a click or a key press. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
  } catch {
    throw new Refusal(msg('post.refused'))
  }
}
