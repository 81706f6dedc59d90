<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { PageName } from '@/ui/features/workspace/games'

/** A screen that belongs wholly to the open campaign's game, which may not have it. */
const props = defineProps<{ screen: PageName }>()
const campaign = useCampaign()
const router = useRouter()
const shown = computed(() => campaign.ui.pages[props.screen]?.screen)

watchEffect(() => shown.value ?? router.replace({ name: 'roster' }))
</script>

<template>
  <component :is="shown" v-if="shown" :key="campaign.id" />
</template>
