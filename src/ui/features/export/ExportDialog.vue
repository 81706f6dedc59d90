<script setup lang="ts">
import { useFiles, type Parcel } from './files'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { t } from '@/ui/kit/i18n'
import { useAudience } from './audience'
import GmNotesField from './GmNotesField.vue'

const props = defineProps<{ parcel: Parcel }>()
const emit = defineEmits<{ close: [] }>()

const files = useFiles()
const audience = useAudience(props.parcel)

async function save(): Promise<void> {
  if (await files.save(props.parcel, audience.records)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t(parcel.asNotes ? 'sharing.notesTitle' : 'sharing.exportTitle', { name: parcel.title })"
    :submit-label="audience.isEmpty ? undefined : t(parcel.asNotes ? 'notes.saveFolder' : 'sharing.saveFile')"
    @submit="save"
    @close="emit('close')"
  >
    <p v-if="parcel.asNotes">{{ t('sharing.notesDetail') }}</p>
    <GmNotesField :model-value="audience" />
  </AppDialog>
</template>
