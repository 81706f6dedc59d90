<script setup lang="ts">
import { useCampaign } from '@/ui/stores/campaign'
import { openFight, provideFight } from './context'

const props = defineProps<{ id: string }>()
const campaign = useCampaign()
provideFight(openFight(props.id))
</script>

<template>
  <component :is="campaign.ui.fight" />
</template>
