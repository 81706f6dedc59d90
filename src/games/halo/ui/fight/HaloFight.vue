<script setup lang="ts">
import { useFight } from '@/ui/features/fight/context'
import HaloPreparation from './setup/HaloPreparation.vue'
import RunningFight from './tracker/RunningFight.vue'

const { fight } = useFight()
</script>

<template>
  <RunningFight v-if="fight.phase === 'running'" />
  <HaloPreparation v-else />
</template>
