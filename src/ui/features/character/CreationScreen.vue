<script setup lang="ts">
import { watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { awaited } from '@/ui/kit/awaited'
import { companionId } from '@/core/records/records'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const campaign = useCampaign()
const { data } = useWorkspace()
const router = useRouter()

watchEffect(() => campaign.ui.creation ?? router.replace({ name: 'roster' }))

/** The campaign whose draft has been read. */
const ready = awaited(async () => {
  const { id } = campaign
  await data.load([companionId('draft', id)])
  return id
})
</script>

<template>
  <component
    :is="campaign.ui.creation"
    v-if="campaign.ui.creation && ready === campaign.id"
    :key="campaign.id"
  />
</template>
