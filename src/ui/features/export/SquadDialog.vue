<script setup lang="ts">
import { computed, ref } from 'vue'
import { useFiles } from './files'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { nameOf, sortedBy, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const files = useFiles()
const choices = computed(() =>
  sortedBy(campaign.current.squads, nameOf).map((squad) => ({ value: squad.id, text: nameOf(squad) })),
)
const chosen = ref(choices.value[0]?.value ?? '')

function submit(): Promise<void> {
  emit('close')
  return files.exportSquad(chosen.value)
}
</script>

<template>
  <AppDialog
    :title="t('sharing.squadTitle')"
    :width="380"
    :submit-label="t('command.export')"
    @submit="submit"
    @close="emit('close')"
  >
    <SelectField v-model="chosen" :label="t('cast.squad')" :choices="choices" autofocus />
    <p class="muted small">{{ t('sharing.squadDetail') }}</p>
  </AppDialog>
</template>
