<script setup lang="ts">
import FightMap from '@/ui/features/fight/map/FightMap.vue'
import { useMapPlay, type Board } from './use-map-play'

const props = defineProps<Board>()
const emit = defineEmits<{ act: [id: string]; aim: [id: string | null] }>()
const play = useMapPlay(props, { actWith: (id) => emit('act', id), aimAt: (id) => emit('aim', id) })
</script>

<template>
  <FightMap :play="play" />
</template>
