<script setup lang="ts">
import { autoUpdate, flip, offset, shift, useFloating } from '@floating-ui/vue'
import { toRef, useTemplateRef } from 'vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ anchor: HTMLElement | null }>()

const { floatingStyles } = useFloating(toRef(props, 'anchor'), useTemplateRef('note'), {
  strategy: 'fixed',
  middleware: [offset(6), flip(), shift({ padding: 8 })],
  whileElementsMounted: autoUpdate,
})
</script>

<template>
  <Teleport to="body">
    <div ref="note" v-bind="$attrs" class="note floating" :style="floatingStyles"><slot /></div>
  </Teleport>
</template>

<style scoped>
.note {
  z-index: 70;
  max-width: min(400px, 94vw);
  padding: 8px 12px;
  font-size: var(--text-3);
  pointer-events: none;
}
</style>
