<script setup lang="ts">
import { provide } from 'vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import AbilitiesPanel from '@/games/halo/ui/play/AbilitiesPanel.vue'
import ArmsPanel from '@/games/halo/ui/play/ArmsPanel.vue'
import ConditionsPanel from '@/games/halo/ui/play/ConditionsPanel.vue'
import HealthPanel from '@/games/halo/ui/play/HealthPanel.vue'
import { FIGHT_LEVEL } from '@/games/halo/ui/play/stakes'
import TestPanel from '@/games/halo/ui/play/TestPanel.vue'
import CopyEditor from '@/games/halo/ui/sheet/CopyEditor.vue'
import { provideDialogs } from '@/games/halo/ui/sheet/dialogs'
import VitalsStrip from '@/games/halo/ui/sheet/VitalsStrip.vue'
import WoundsPanel from '@/games/halo/ui/sheet/WoundsPanel.vue'
import { useFighter } from './use-fighter'

/** A sheet's own panels, on a figure that may have no sheet to open. */
const props = defineProps<{ id: string }>()
defineEmits<{ close: [] }>()

const { name, arena } = useFighter(props.id)
provide(FIGHT_LEVEL, () => arena.value.level)
const dialogs = provideDialogs()
</script>

<template>
  <AppDialog :title="name" :width="900" @close="$emit('close')">
    <VitalsStrip />
    <div class="panels">
      <div class="stack"><HealthPanel /><TestPanel /><AbilitiesPanel /></div>
      <div class="stack"><WoundsPanel /><ConditionsPanel /></div>
      <ArmsPanel class="arms" />
    </div>
    <CopyEditor v-if="dialogs.editing" :copy-key="dialogs.editing" />
  </AppDialog>
</template>

<style scoped>
.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
  gap: var(--space-5);
}
.arms {
  grid-column: 1 / -1;
}
</style>
