<script setup lang="ts">
import { accentOf, identityOf } from '@/games/halo/rules/stat-block'
import AbilitiesPanel from '@/games/halo/ui/play/AbilitiesPanel.vue'
import ArmsPanel from '@/games/halo/ui/play/ArmsPanel.vue'
import ConditionsPanel from '@/games/halo/ui/play/ConditionsPanel.vue'
import HealthPanel from '@/games/halo/ui/play/HealthPanel.vue'
import RestControls from '@/games/halo/ui/play/RestControls.vue'
import TestPanel from '@/games/halo/ui/play/TestPanel.vue'
import CharacteristicTiles from '@/games/halo/ui/sheet/CharacteristicTiles.vue'
import FatiguePanel from '@/games/halo/ui/sheet/FatiguePanel.vue'
import MovementPanel from '@/games/halo/ui/sheet/MovementPanel.vue'
import TalentsPanel from '@/games/halo/ui/sheet/TalentsPanel.vue'
import TrainedSkillsPanel from '@/games/halo/ui/sheet/TrainedSkillsPanel.vue'
import VitalsStrip from '@/games/halo/ui/sheet/VitalsStrip.vue'
import WoundsPanel from '@/games/halo/ui/sheet/WoundsPanel.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, t } from '@/ui/kit/i18n'
import PocketGear from './PocketGear.vue'

/** The sheet's own panels. With no dialogs provided, they offer nothing that builds. */
defineProps<{ tab: string }>()
const { sheet } = useSheet()
</script>

<template>
  <div class="stack" :data-accent="accentOf(sheet)">
    <p v-if="tab === 'sheet'" class="muted small">{{ dotted(identityOf(sheet)) }}</p>
    <VitalsStrip class="vitals" />
    <template v-if="tab === 'sheet'">
      <CharacteristicTiles />
      <p class="muted small">{{ t('pocket.hint') }}</p>
      <TrainedSkillsPanel />
      <TestPanel />
      <TalentsPanel />
      <PocketGear />
    </template>
    <template v-else-if="tab === 'fight'"><ArmsPanel /><AbilitiesPanel /><MovementPanel /></template>
    <template v-else>
      <HealthPanel /><WoundsPanel /><ConditionsPanel /><FatiguePanel><RestControls /></FatiguePanel>
    </template>
  </div>
</template>

<style scoped>
@container screen (width < 560px) {
  .vitals {
    justify-content: space-between;
    column-gap: var(--space-4);
  }
  .vitals :deep(.health) {
    flex-basis: 55%;
  }
  .vitals :deep(.health:not(:has(+ .shield))) {
    flex-basis: 100%;
  }
  .vitals :deep(.group) {
    gap: var(--space-4);
    padding: 0;
    border: 0;
  }
  .vitals :deep(.group .value) {
    height: 44px;
  }
}
</style>
