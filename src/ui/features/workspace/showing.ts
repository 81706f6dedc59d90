import { useSessionStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { host } from '@/host'

/** A page, a picture, or a character's portrait and name. */
export interface Shown {
  kind: 'page' | 'picture' | 'character'
  id: string
}

/** What the GM has put on the players' screen. It outlasts a reload, but not the evening. */
export const useShowing = defineStore('showing', () => {
  const stored = useSessionStorage('showing', '')
  const shown = computed((): Shown | null => {
    const [kind, id] = stored.value.split(':')
    return id ? { kind: kind as Shown['kind'], id } : null
  })

  function show({ kind, id }: Shown): Promise<void> {
    stored.value = `${kind}:${id}`
    return host.openPlayersWindow()
  }

  return { shown, show, takeAway: (): void => void (stored.value = '') }
})
