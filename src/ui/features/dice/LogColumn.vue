<script setup lang="ts">
import { X } from '@lucide/vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { usePreferences } from '@/ui/features/workspace/preferences'

/** The column at the window's edge, around a list of log entries. */
defineProps<{ title: string }>()
const preferences = usePreferences()
</script>

<template>
  <aside :aria-label="title">
    <header class="row">
      <h2 class="label grow">{{ title }}</h2>
      <slot name="actions" />
      <IconButton :icon="X" :label="t('log.hide')" @click="preferences.chosen.logOpen = false" />
    </header>
    <div class="entries stack tight" role="log" tabindex="0" :aria-label="t('log.entries')"><slot /></div>
    <slot name="footer" />
    <label class="check small muted" :title="t('log.realDiceDetail')">
      <input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('log.realDice') }}
    </label>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(224px, 19vw, 320px);
  border-left: 1px solid var(--line);
  background: var(--rail);
}
header {
  flex: none;
  gap: 0;
  height: 42px;
  padding: 0 6px 0 12px;
  border-bottom: 1px solid var(--line);
}
.entries {
  /* Or the hidden labels of old entries lengthen the window itself, which then scrolls. */
  position: relative;
  flex: 1;
  padding: 8px;
  overflow-y: auto;
  outline-offset: -2px;
}
.check {
  padding: 8px 12px;
  border-top: 1px solid var(--line);
}
/* With no room beside the sheet, the log floats over its corner. */
@media (width < 860px) {
  aside {
    position: fixed;
    inset: auto 0 0 auto;
    z-index: 20;
    max-height: 55vh;
    border-top: 1px solid var(--line);
    box-shadow: var(--shadow);
  }
}
</style>
