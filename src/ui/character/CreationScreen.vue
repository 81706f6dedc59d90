<script setup lang="ts">
import { useCampaign } from '@/ui/stores/campaign'

const campaign = useCampaign()
</script>

<template>
  <component :is="campaign.ui.creation" :key="campaign.id" />
</template>
