<script setup lang="ts">
import { toRef } from 'vue'
import type { Speed } from '@/games/halo/rules/vocabulary'
import FightMap from '@/ui/features/fight/map/FightMap.vue'
import type { Draft } from '@/games/halo/ui/fight/attack/use-order'
import type { Selection } from '@/games/halo/ui/fight/tracker/use-selection'
import { useMapPlay } from './use-map-play'

const props = defineProps<{ selection: Selection; draft?: Draft; speed: Speed | null }>()
const emit = defineEmits<{ aimed: [] }>()
const play = useMapPlay(
  props.selection,
  () => props.draft,
  toRef(props, 'speed'),
  () => emit('aimed'),
)
</script>

<template>
  <FightMap :play="play" />
</template>
