<script setup lang="ts">
import { ref } from 'vue'
import AttackPanel from '@/ui/halo/fight/attack/AttackPanel.vue'
import OddsMatrix from '@/ui/halo/fight/attack/OddsMatrix.vue'
import SimulatorPanel from '@/ui/halo/fight/simulator/SimulatorPanel.vue'
import CounterNotice from './CounterNotice.vue'
import FightTools from './FightTools.vue'
import LootPanel from './LootPanel.vue'
import ReinforceButton from './ReinforceButton.vue'
import RoundBar from './RoundBar.vue'
import TurnOrder from './TurnOrder.vue'
import TurnPanel from './TurnPanel.vue'
import { useSelection } from './use-selection'

const TABS = ['attack', 'odds', 'simulator', 'loot'] as const

const selection = useSelection()
const tab = ref<(typeof TABS)[number]>('attack')

function strikeBack(defenderId: string, attackerId: string): void {
  selection.actWith(defenderId, attackerId)
  tab.value = 'attack'
}
</script>

<template>
  <div class="running stack">
    <RoundBar><ReinforceButton /></RoundBar>
    <div class="board">
      <TurnOrder :selection="selection" @aimed="tab = 'attack'" />
      <div class="stack tight">
        <TurnPanel v-if="selection.actorId" :id="selection.actorId" :key="selection.actorId" />
        <CounterNotice @strike="strikeBack" />
        <FightTools v-model="tab" :tabs="TABS">
          <template #attack><AttackPanel /></template>
          <template #odds><OddsMatrix /></template>
          <template #simulator><SimulatorPanel /></template>
          <template #loot><LootPanel /></template>
        </FightTools>
      </div>
    </div>
  </div>
</template>

<style scoped>
.running {
  max-width: 1400px;
  margin-inline: auto;
  padding: 8px 14px 20px;
  gap: 8px;
}
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}
@container screen (width >= 660px) {
  .board {
    grid-template-columns: minmax(310px, 2fr) minmax(0, 3fr);
  }
}
</style>
