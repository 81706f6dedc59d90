<script setup lang="ts">
import { computed } from 'vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { t } from '@/ui/kit/i18n'

const forGm = defineModel<boolean>({ required: true })
const choices = computed(() => [
  { value: false, text: t('dossier.audience.players') },
  { value: true, text: t('dossier.audience.gm') },
])
</script>

<template>
  <div class="field">
    <span class="label">{{ t('dossier.audience') }}</span>
    <SegmentedField v-model="forGm" :label="t('dossier.audience')" :choices="choices" />
    <p class="hint small" :class="forGm ? 'warn' : 'muted'" aria-live="polite">
      {{ t(forGm ? 'dossier.audience.gm.hint' : 'dossier.audience.players.hint') }}
    </p>
  </div>
</template>

<style scoped>
/* The controls below stay put when the choice changes. */
.hint {
  min-height: 3lh;
}
</style>
