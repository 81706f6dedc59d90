<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { awaited } from '@/ui/kit/awaited'
import MapEditor from './editor/MapEditor.vue'
import { useMaps } from './maps'

/** A map's editor, for as long as the open campaign has that map. */
const props = defineProps<{ id: string }>()

const campaign = useCampaign()
const maps = useMaps()
const router = useRouter()
const isLoaded = awaited(() => maps.load().then(() => true))
const map = computed(() => maps.all.find(({ id }) => id === props.id))

watchEffect(() => isLoaded.value && !map.value && router.replace({ query: {} }))
</script>

<template>
  <MapEditor v-if="isLoaded && map && campaign.game.maps" :record="map" :rules="campaign.game.maps" />
</template>
