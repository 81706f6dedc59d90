<script setup lang="ts">
import { INKS, PAPERS, type Ink } from '@/print/options'
import { LANGUAGES, type Language } from '@/core/i18n/text'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'
import { usePreferences } from '@/ui/features/workspace/preferences'

const language = defineModel<Language>('language', { required: true })
const ink = defineModel<Ink>('ink', { required: true })

const preferences = usePreferences()
</script>

<template>
  <div class="switches">
    <span class="label">{{ t('files.paper') }}</span>
    <SegmentedField
      v-model="preferences.chosen.paper"
      :label="t('files.paper')"
      :choices="choicesOf(PAPERS, 'paper')"
    />
    <span class="label">{{ t('settings.language') }}</span>
    <SegmentedField
      v-model="language"
      :label="t('settings.language')"
      :choices="choicesOf(LANGUAGES, 'language')"
    />
    <span class="label">{{ t('print.ink') }}</span>
    <SegmentedField v-model="ink" :label="t('print.ink')" :choices="choicesOf(INKS, 'print.ink')" />
    <slot />
  </div>
</template>

<style scoped>
.switches {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-3) var(--space-5);
}
</style>
