<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { t } from '@/ui/kit/i18n'
import { isOverlaid } from '@/ui/kit/shortcuts'

/** The way back from a game's resolver, which pushes ECHO's panel off a small screen. */
defineProps<{ shown: boolean; finishes: boolean }>()
const emit = defineEmits<{ back: []; finish: [] }>()

const KEY = 'F2'

useEventListener('keydown', (event) => {
  if (event.key === KEY && !isOverlaid()) emit('back')
})
</script>

<template>
  <div v-if="shown" class="anchor">
    <div class="row">
      <button
        class="button"
        :aria-keyshortcuts="KEY"
        :aria-label="`${t('echo.return')} ${KEY}`"
        :title="t('echo.return')"
        @click="emit('back')"
      >
        <ArrowUp />{{ t('command.echo') }} <kbd class="muted small">{{ KEY }}</kbd>
      </button>
      <button v-if="finishes" class="button primary" @click="emit('finish')">{{ t('echo.finish') }}</button>
    </div>
  </div>
</template>

<style scoped>
.anchor {
  position: sticky;
  bottom: 8px;
  z-index: 2;
  order: 1;
}
.row {
  position: absolute;
  bottom: 0;
  gap: var(--space-2);
  padding: 4px;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--panel);
}
</style>
