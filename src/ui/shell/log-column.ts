import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useLog } from '@/ui/features/dice/log'
import { usePreferences } from '@/ui/features/workspace/preferences'

/** Whether the log is on screen. Until this window has a roll, it shows only where dice are rolled, or when it is asked for. */
export const useLogColumn = defineStore('logColumn', () => {
  const { currentRoute } = useRouter()
  const log = useLog()
  const preferences = usePreferences()
  const openedAt = new Date().toISOString()
  const hasRoll = computed(() => (log.entries[0]?.at ?? '') >= openedAt)
  const isAsked = ref(false)
  watch(
    () => currentRoute.value.name,
    () => (isAsked.value = false),
  )

  const isShown = computed(() => {
    const { wide, rolls } = currentRoute.value.meta
    return preferences.chosen.logOpen && !wide && (rolls === true || isAsked.value || hasRoll.value)
  })

  function toggle(): void {
    preferences.chosen.logOpen = isAsked.value = !isShown.value
  }

  return { isShown, toggle }
})
