<script setup lang="ts">
import { HandHelping, Radio, Rocket } from '@lucide/vue'
import { ref } from 'vue'
import FatiguePanel from '@/games/halo/ui/sheet/FatiguePanel.vue'
import WoundsPanel from '@/games/halo/ui/sheet/WoundsPanel.vue'
import { t } from '@/ui/kit/i18n'
import AbilitiesPanel from './AbilitiesPanel.vue'
import ArmsPanel from './ArmsPanel.vue'
import ConditionsPanel from './ConditionsPanel.vue'
import DropPodDialog from './DropPodDialog.vue'
import GiveDialog from './GiveDialog.vue'
import HealthPanel from './HealthPanel.vue'
import LoadoutsPanel from './LoadoutsPanel.vue'
import RestControls from './RestControls.vue'
import SupportDialog from './SupportDialog.vue'
import TestPanel from './TestPanel.vue'
import { isVehicle } from '@/games/halo/rules/machines'
import { useSheet } from '@/games/halo/ui/use-sheet'

const ERRANDS = {
  support: { icon: Radio, dialog: SupportDialog },
  dropPod: { icon: Rocket, dialog: DropPodDialog },
  give: { icon: HandHelping, dialog: GiveDialog },
}

const { sheet } = useSheet()
const open = ref<keyof typeof ERRANDS | null>(null)
</script>

<template>
  <div class="columns">
    <div class="stack">
      <TestPanel />
      <div v-if="!isVehicle(sheet)" class="tools row wrap">
        <button v-for="({ icon }, id) in ERRANDS" :key="id" class="button" @click="open = id">
          <component :is="icon" />{{ t(`halo.play.${id}`) }}
        </button>
      </div>
      <ArmsPanel />
      <AbilitiesPanel />
      <LoadoutsPanel />
    </div>
    <div class="stack">
      <HealthPanel />
      <WoundsPanel />
      <ConditionsPanel />
      <FatiguePanel><RestControls /></FatiguePanel>
    </div>
  </div>
  <component :is="ERRANDS[open].dialog" v-if="open" @close="open = null" />
</template>

<style scoped>
.tools {
  gap: var(--space-3);
}
.tools > .button {
  flex: 1 1 auto;
}
</style>
