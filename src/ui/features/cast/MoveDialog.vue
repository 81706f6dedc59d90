<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Squad } from '@/core/campaign/cast'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useBulk } from './bulk'

const props = defineProps<{ ids: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const bulk = useBulk()

const newSquadId = newId()
const campaignId = ref(campaign.id)
const squadId = ref<string | null>(null)
const name = ref('')

const homes = computed(() => campaign.all.filter(({ data }) => data.game === campaign.current.game))
const squads = computed(() => homes.value.find(({ id }) => id === campaignId.value)?.data.squads ?? [])
const choices = computed(() => [
  ...squads.value.map(({ id, name: text }) => ({ value: id, text })),
  { value: newSquadId, text: t('roster.newSquad') },
  { value: null, text: t('cast.noSquad') },
])
watch(campaignId, (id) => (squadId.value = id === campaign.id ? (squads.value[0]?.id ?? newSquadId) : null), {
  immediate: true,
})

async function move(): Promise<void> {
  const created: Squad = { id: newSquadId, name: name.value.trim(), leaderId: null }
  const squad = [...squads.value, created].find(({ id }) => id === squadId.value) ?? null
  await bulk.move(props.ids, { campaignId: campaignId.value, squad })
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('roster.moveTitle', { count: ids.length })"
    :submit-label="t('roster.move')"
    @close="emit('close')"
    @submit="move"
  >
    <label v-if="homes.length > 1" class="field">
      <span class="label">{{ t('command.campaign') }}</span>
      <SelectField
        v-model="campaignId"
        :label="t('command.campaign')"
        :choices="homes.map(({ id, data }) => ({ value: id, text: say(data.name) }))"
      />
    </label>
    <label class="field">
      <span class="label">{{ t('cast.squad') }}</span>
      <SelectField v-model="squadId" :label="t('cast.squad')" :choices="choices" />
    </label>
    <label v-if="squadId === newSquadId" class="field">
      <span class="label">{{ t('roster.squadName') }}</span>
      <input v-model="name" class="input" :maxlength="MAX_NAME_LENGTH" required pattern=".*\S.*" autofocus />
    </label>
    <p v-if="campaignId !== campaign.id" class="notice calm">{{ t('roster.otherRules') }}</p>
  </AppDialog>
</template>
