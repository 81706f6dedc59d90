<script setup lang="ts">
import { computed, ref } from 'vue'
import { PAPERS } from '@/print/options'
import { ofType } from '@/rules/core/records'
import { LANGUAGES } from '@/rules/core/text'
import AppDialog from '@/ui/components/AppDialog.vue'
import SegmentedField from '@/ui/components/SegmentedField.vue'
import { language, t } from '@/ui/i18n'
import GmNotesField from '@/ui/sharing/GmNotesField.vue'
import { usePreferences } from '@/ui/stores/preferences'
import { useFiles, type Parcel } from './files'

const props = defineProps<{ parcel: Parcel }>()
const emit = defineEmits<{ close: [] }>()

const preferences = usePreferences()
const files = useFiles()
const sheetLanguage = ref(language.value)
const gmNotes = ref(false)
const busy = ref(false)
const count = computed(() => ofType(props.parcel.records, 'character').length)

async function save(): Promise<void> {
  if (busy.value) return
  busy.value = true
  try {
    const options = { language: sheetLanguage.value, paper: preferences.chosen.paper, gmNotes: gmNotes.value }
    if (await files.savePdf(props.parcel, options)) emit('close')
  } finally {
    busy.value = false
  }
}
</script>

<template>
  <AppDialog
    :title="t('files.printTitle', { count })"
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
    <GmNotesField v-if="parcel.notes" v-model="gmNotes" :notes="parcel.notes" />
  </AppDialog>
</template>
