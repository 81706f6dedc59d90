<script setup lang="ts">
import { ref } from 'vue'
import { useFiles, type Parcel } from '@/ui/character/files'
import AppDialog from '@/ui/components/AppDialog.vue'
import { t } from '@/ui/i18n'
import GmNotesField from './GmNotesField.vue'

const props = defineProps<{ parcel: Parcel }>()
const emit = defineEmits<{ close: [] }>()

const files = useFiles()
const gmNotes = ref(false)

async function save(): Promise<void> {
  if (await files.save(props.parcel, gmNotes.value)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('sharing.exportTitle', { name: parcel.title })"
    :submit-label="t('sharing.saveFile')"
    @submit="save"
    @close="emit('close')"
  >
    <GmNotesField v-if="parcel.notes" v-model="gmNotes" :notes="parcel.notes" />
  </AppDialog>
</template>
