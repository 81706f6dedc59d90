<script setup lang="ts">
import CharacteristicTiles from './CharacteristicTiles.vue'
import AbilitiesPanel from '@/games/halo/ui/play/AbilitiesPanel.vue'
import FatiguePanel from './FatiguePanel.vue'
import MovementPanel from './MovementPanel.vue'
import TalentsPanel from './TalentsPanel.vue'
import TrainedSkillsPanel from './TrainedSkillsPanel.vue'
import WeaponsPanel from './WeaponsPanel.vue'
import WoundsPanel from './WoundsPanel.vue'
import { isVehicle } from '@/games/halo/rules/machines'
import { useSheet } from '@/games/halo/ui/use-sheet'

const { sheet } = useSheet()
</script>

<template>
  <CharacteristicTiles />
  <div class="columns">
    <div class="stack">
      <WeaponsPanel />
      <TrainedSkillsPanel v-if="!isVehicle(sheet)" />
      <TalentsPanel v-if="!isVehicle(sheet) || sheet.build.talents.length > 0" />
    </div>
    <div class="stack">
      <WoundsPanel />
      <AbilitiesPanel />
      <FatiguePanel />
      <MovementPanel />
    </div>
  </div>
</template>
