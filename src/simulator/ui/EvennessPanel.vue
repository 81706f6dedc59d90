<script setup lang="ts">
import { useGameSimulator } from '@/ui/features/fight/game-simulator'
import EvennessForecast from './EvennessForecast.vue'

/** The simulator of a game of bands, once that is loaded. */
defineProps<{ startWorker: () => Worker }>()

const open = useGameSimulator()
</script>

<template>
  <EvennessForecast v-if="open" v-bind="{ open, startWorker }" />
</template>
