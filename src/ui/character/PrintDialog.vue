<script setup lang="ts">
import { ref } from 'vue'
import { PAPERS } from '@/print/options'
import { LANGUAGES } from '@/rules/core/text'
import AppDialog from '@/ui/components/AppDialog.vue'
import SegmentedField from '@/ui/components/SegmentedField.vue'
import { language, t } from '@/ui/i18n'
import { usePreferences } from '@/ui/stores/preferences'
import { useFiles } from './files'

const props = defineProps<{ ids: string[] }>()
const emit = defineEmits<{ close: [] }>()

const preferences = usePreferences()
const files = useFiles()
const sheetLanguage = ref(language.value)
const busy = ref(false)

async function save(): Promise<void> {
  if (busy.value) return
  busy.value = true
  try {
    if (await files.savePdf(props.ids, { language: sheetLanguage.value, paper: preferences.chosen.paper }))
      emit('close')
  } finally {
    busy.value = false
  }
}
</script>

<template>
  <AppDialog
    :title="t('files.printTitle', { count: ids.length })"
    :width="380"
    :submit-label="t(busy ? 'files.printing' : 'files.savePdf')"
    @submit="save"
    @close="emit('close')"
  >
    <div class="field">
      <span class="label">{{ t('files.paper') }}</span>
      <SegmentedField
        v-model="preferences.chosen.paper"
        :label="t('files.paper')"
        :choices="PAPERS.map((value) => ({ value, text: t(`paper.${value}`) }))"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('settings.language') }}</span>
      <SegmentedField
        v-model="sheetLanguage"
        :label="t('settings.language')"
        :choices="LANGUAGES.map((value) => ({ value, text: t(`language.${value}`) }))"
      />
    </div>
  </AppDialog>
</template>
