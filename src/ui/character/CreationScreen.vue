<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { companionId } from '@/rules/core/records'
import { useCampaign } from '@/ui/stores/campaign'
import { useWorkspace } from '@/ui/stores/workspace'

const campaign = useCampaign()
const { data } = useWorkspace()

/** The campaign whose draft has been read. */
const ready = computedAsync(async () => {
  const { id } = campaign
  await data.load([companionId('draft', id)])
  return id
})
</script>

<template>
  <component :is="campaign.ui.creation" v-if="ready === campaign.id" :key="campaign.id" />
</template>
