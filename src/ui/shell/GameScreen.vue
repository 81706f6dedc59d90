<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@/ui/features/workspace/campaign'

/** A screen that belongs wholly to the open campaign's game, which may not have it. */
const props = defineProps<{ screen: 'party' | 'npcs' | 'bands' }>()
const campaign = useCampaign()
const router = useRouter()
const shown = computed(() =>
  props.screen === 'bands' ? campaign.ui.bands?.screen : campaign.ui[props.screen],
)

watchEffect(() => shown.value ?? router.replace({ name: 'roster' }))
</script>

<template>
  <component :is="shown" v-if="shown" :key="campaign.id" />
</template>
