<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import { t } from '@/ui/kit/i18n'

/** Its slot is the simulator, which runs only while it is shown. */
const isOpen = ref(false)
const root = useTemplateRef('root')

// The panel loads and fills in below the fold, so it is brought up once there is a page to scroll.
let isAwaited = false
useResizeObserver(root, () => {
  if (!isAwaited || (root.value?.offsetHeight ?? 0) < window.innerHeight) return
  isAwaited = false
  root.value?.scrollIntoView({ block: 'start' })
})

function toggle(): void {
  isAwaited = isOpen.value = !isOpen.value
}
</script>

<template>
  <div ref="root" class="stack tight">
    <div class="row">
      <button class="button quiet" :aria-expanded="isOpen" @click="toggle">
        <Scale />{{ t('simulator.open') }}
      </button>
    </div>
    <slot v-if="isOpen" />
  </div>
</template>
