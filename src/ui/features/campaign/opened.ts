import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** The mission, squad or page that the address names, so that a link can lead to it and Back returns to it. */
export function useOpened(): WritableComputedRef<string | null> {
  const [route, router] = [useRoute(), useRouter()]
  return computed({
    get: () => (typeof route.query.open === 'string' ? route.query.open : null),
    set: (id) => void (id !== route.query.open && router.replace({ query: { open: id } })),
  })
}
