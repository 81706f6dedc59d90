import { computed, ref, type WritableComputedRef } from 'vue'

const openId = ref<string | null>(null)

/** Whether this tooltip is open. Opening one closes any other, so the pointer's never covers the keyboard's. */
export function useTooltip(id: string): WritableComputedRef<boolean> {
  return computed({
    get: () => openId.value === id,
    set(open) {
      if (open) openId.value = id
      else if (openId.value === id) openId.value = null
    },
  })
}
