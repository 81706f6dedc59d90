import { useEventListener } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'

/** The palette's query. Its dialog takes a moment to load: what is typed until then is kept, and reaches nothing else. */
export function useTypeAhead(isOpen: Ref<boolean>): Ref<string> {
  const query = ref('')
  watch(isOpen, () => (query.value = ''), { flush: 'sync' })

  function take(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey } = event
    const isChord = (ctrlKey || metaKey) && !event.getModifierState('AltGraph')
    if (!isOpen.value || isChord || (target instanceof Element && target.closest('[role=dialog]'))) return
    event.preventDefault()
    event.stopImmediatePropagation()
    if (key === 'Escape') isOpen.value = false
    else if (key === 'Backspace') query.value = query.value.slice(0, -1)
    else if (key.length === 1) query.value += key
  }

  useEventListener('keydown', take, { capture: true })
  return query
}
