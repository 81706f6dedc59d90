<script setup lang="ts">
import { ref } from 'vue'
import { useFight } from '@/ui/fights/context'
import OddsMatrix from './attack/OddsMatrix.vue'
import SimulatorPanel from './simulator/SimulatorPanel.vue'
import FightTools from './tracker/FightTools.vue'
import OpeningPanel from './tracker/OpeningPanel.vue'
import RunningFight from './tracker/RunningFight.vue'

const TABS = ['simulator', 'odds'] as const

const { fight } = useFight()
const tab = ref<(typeof TABS)[number]>('simulator')
</script>

<template>
  <RunningFight v-if="fight.phase === 'running'" />
  <div v-else class="page stack">
    <OpeningPanel />
    <FightTools v-model="tab" :tabs="TABS">
      <template #odds><OddsMatrix /></template>
      <template #simulator><SimulatorPanel /></template>
    </FightTools>
  </div>
</template>
