<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { idsOfMissionsToCome, storySoFar } from '@/core/secrets/mission-view'
import { useFiles, type Parcel } from './files'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { t } from '@/ui/kit/i18n'
import { useAudience } from './audience'
import GmNotesField from './GmNotesField.vue'

const props = defineProps<{ parcel: Parcel }>()
const emit = defineEmits<{ close: [] }>()

const files = useFiles()
const audience = useAudience(props.parcel)
const count = props.parcel.asNotes ? idsOfMissionsToCome(props.parcel.records).length : 0
const toCome = count > 0 ? [msg('sharing.secret.missionsToCome', { count })] : []

async function save(): Promise<void> {
  const records = count > 0 && !audience.forGm ? storySoFar(audience.records) : audience.records
  if (await files.save(props.parcel, records)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('sharing.exportTitle', { name: parcel.title })"
    :submit-label="audience.isEmpty ? undefined : t(parcel.asNotes ? 'notes.saveFolder' : 'sharing.saveFile')"
    @submit="save"
    @close="emit('close')"
  >
    <GmNotesField :model-value="audience" :also="toCome" />
  </AppDialog>
</template>
