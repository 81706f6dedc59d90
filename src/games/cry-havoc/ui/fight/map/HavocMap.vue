<script setup lang="ts">
import FightMap from '@/ui/features/fight/map/FightMap.vue'
import { useMapPlay } from './use-map-play'

const play = useMapPlay()
</script>

<template>
  <FightMap :play="play" />
</template>
