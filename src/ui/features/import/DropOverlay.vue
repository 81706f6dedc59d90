<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { pendingFile } from '@/host/browser'
import { settleField } from '@/host/settle-field'
import { t } from '@/ui/kit/i18n'
import { useOpening } from './opening'

const opening = useOpening()
/** Each element under the pointer reports its own entering and leaving. */
const depth = ref(0)
/** A portrait dragged across the page counts as a file too. */
let fromPage = false

function onFiles(
  type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
  act: (event: DragEvent) => void,
): void {
  useEventListener(type, (event) => {
    if (!fromPage && event.dataTransfer?.types.includes('Files')) act(event)
  })
}

useEventListener('dragstart', (event) => (fromPage = !event.defaultPrevented))
useEventListener(['dragend', 'pointerup'], () => (fromPage = false))
onFiles('dragenter', () => depth.value++)
onFiles('dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
onFiles('dragover', (event) => event.preventDefault())
onFiles('drop', (event) => {
  depth.value = 0
  if (event.defaultPrevented) return
  event.preventDefault()
  settleField()
  void opening.open([...(event.dataTransfer?.files ?? [])].map(pendingFile))
})
</script>

<template>
  <div v-if="depth > 0" class="drop" role="status">
    <div class="frame">
      <FileDown />
      <p class="title">{{ t('sharing.drop') }}</p>
      <p class="muted">{{ t('sharing.dropDetail') }}</p>
    </div>
  </div>
</template>

<style scoped>
.drop {
  position: fixed;
  inset: 0;
  z-index: 70;
  display: grid;
  padding: 18px;
  background: color-mix(in srgb, var(--ground) 92%, transparent);
  pointer-events: none;
}
.frame {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  padding: 20px;
  border: 2px dashed var(--accent);
  text-align: center;
}
svg.lucide {
  width: 44px;
  height: 44px;
  color: var(--accent);
}
</style>
