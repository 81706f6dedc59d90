<script setup lang="ts">
import { useCampaign } from '@/ui/stores/campaign'

/** A screen that belongs wholly to the open campaign's game. */
defineProps<{ screen: 'party' | 'npcs' }>()
const campaign = useCampaign()
</script>

<template>
  <component :is="campaign.ui[screen]" :key="campaign.id" />
</template>
