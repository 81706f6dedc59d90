import { computed, shallowRef, type WritableComputedRef } from 'vue'
import type { Target } from '@/core/notes/links'
import { TypedLinks, type Finder, type Named } from '@/core/notes/typed-links'

export interface TypedText {
  /** As the editor shows it. Setting it stores it. */
  text: WritableComputedRef<string>
  /** How a link to this is typed. */
  linkTo(target: Named, ownWords?: string): string
  toStored(typed: string): string
  /** Lets the links take their targets' present names again. */
  settle(): void
}

/** A stored text as it is typed. What the user has typed stays letter for letter, until the text changes elsewhere. */
export function useTypedText(
  stored: { value: string },
  nameOf: (target: Target) => string | undefined,
  find: Finder,
): TypedText {
  const links = new TypedLinks()
  const last = shallowRef<{ typed: string; stored: string }>()
  const text = computed({
    get: () => (last.value?.stored === stored.value ? last.value.typed : links.toTyped(stored.value, nameOf)),
    set(typed) {
      last.value = { typed, stored: links.toStored(typed, find) }
      stored.value = last.value.stored
    },
  })
  return {
    text,
    linkTo: (target, words) => links.written(target, words),
    toStored: (it) => links.toStored(it, find),
    settle: () => (last.value = undefined),
  }
}
