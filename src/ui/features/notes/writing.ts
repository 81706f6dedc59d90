import { computed, ref, shallowRef, type ComputedRef, type Ref } from 'vue'
import { openLinkAt } from '@/core/notes/typed-links'
import { nextItem, replaced, toggledAround, toggledLines, type Draft } from '@/formats/markdown/marks'
import { holdsCommandKey } from '@/host/commands'
import { IS_MAC } from '@/ui/kit/shortcuts'
import type { Suggestion, Suggestions } from './suggestions'
import type { TypedText } from './typed-text'

export const MARKS = {
  bold: (draft: Draft): Draft => toggledAround(draft, '**'),
  italic: (draft: Draft): Draft => toggledAround(draft, '*'),
  heading: (draft: Draft): Draft => toggledLines(draft, '## '),
  list: (draft: Draft): Draft => toggledLines(draft, '- '),
  quote: (draft: Draft): Draft => toggledLines(draft, '> '),
  link: (draft: Draft): Draft => replaced(draft, `[[${draft.text.slice(draft.start, draft.end)}`),
}
const MARK_KEYS: Record<string, keyof typeof MARKS> = { b: 'bold', i: 'italic' }

export interface Writing {
  /** The text up to the link that is being typed, if one is. */
  lead: ComputedRef<string | null>
  offered: ComputedRef<Suggestion[]>
  active: Ref<number>
  apply(change: (draft: Draft) => Draft | null): boolean
  pick(suggestion: Suggestion): void
  /** Follows the caret. */
  track(): void
  dismiss(): void
  onKey(event: KeyboardEvent): void
}

/** What makes a text area an editor: marks, lists that go on, and links offered as they are typed. */
export function useWriting(
  area: () => HTMLTextAreaElement | null | undefined,
  typed: TypedText,
  suggestions: Suggestions,
): Writing {
  const open = shallowRef<{ lead: string; query: string } | null>(null)
  /** Where the link that Escape gave up starts. */
  let dismissed = -1
  const active = ref(0)
  const offered = computed(() => (open.value ? suggestions.matching(open.value.query) : []))

  function track(): void {
    const { value = '', selectionStart = 0, selectionEnd } = area() ?? {}
    const found = selectionStart === selectionEnd ? openLinkAt(value, selectionStart) : null
    if (!found) dismissed = -1
    if (found?.query !== open.value?.query) active.value = 0
    open.value =
      found && found.start !== dismissed ? { lead: value.slice(0, found.start), query: found.query } : null
  }

  function dismiss(): void {
    dismissed = open.value?.lead.length ?? -1
    open.value = null
  }

  function apply(change: (draft: Draft) => Draft | null): boolean {
    const field = area()
    const draft = field && change({ text: field.value, start: field.selectionStart, end: field.selectionEnd })
    if (!draft) return false
    field.focus()
    field.value = draft.text
    field.setSelectionRange(draft.start, draft.end)
    // The field then checks and stores it as if it had been typed.
    field.dispatchEvent(new Event('input', { bubbles: true }))
    return true
  }

  function pick(suggestion: Suggestion): void {
    const start = open.value?.lead.length
    if (start !== undefined) apply((draft) => replaced({ ...draft, start }, typed.linkTo(suggestion)))
  }

  function takesKey(event: KeyboardEvent): boolean {
    const { key, shiftKey, altKey, isComposing } = event
    if (isComposing || altKey || shiftKey) return false
    if (holdsCommandKey(event, IS_MAC)) {
      const mark = MARK_KEYS[key.toLowerCase()]
      return mark !== undefined && apply(MARKS[mark])
    }
    const { length } = offered.value
    const chosen = offered.value[active.value]
    if (!chosen) return key === 'Enter' && apply(nextItem)
    if (key === 'Enter' || key === 'Tab') pick(chosen)
    else if (key === 'Escape') dismiss()
    else if (key === 'ArrowDown' || key === 'ArrowUp')
      active.value = (active.value + (key === 'ArrowDown' ? 1 : length - 1)) % length
    else return false
    return true
  }

  function onKey(event: KeyboardEvent): void {
    if (!takesKey(event)) return
    event.preventDefault()
    event.stopPropagation()
  }

  return {
    lead: computed(() => open.value?.lead ?? null),
    offered,
    active,
    apply,
    pick,
    track,
    dismiss,
    onKey,
  }
}
