<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { geometryOf } from '@/core/map/placement'
import { useFight } from '@/ui/features/fight/context'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { MapPlay } from './play'

const MapChoice = defineAsyncComponent(() => import('./MapChoice.vue'))
const MapTable = defineAsyncComponent(() => import('./MapTable.vue'))

/** The open fight's map, or the choice of one. Either loads only when it is shown. */
defineProps<{ play?: MapPlay }>()

const { fight } = useFight()
const campaign = useCampaign()
const geometry = computed(() => geometryOf(fight.value))
</script>

<template>
  <div v-if="campaign.game.maps">
    <MapTable v-if="geometry" :geometry="geometry" :rules="campaign.game.maps" :play="play" />
    <MapChoice v-else />
  </div>
</template>
