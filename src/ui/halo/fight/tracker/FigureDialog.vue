<script setup lang="ts">
import { provide } from 'vue'
import AppDialog from '@/ui/components/AppDialog.vue'
import ArmsPanel from '@/ui/halo/play/ArmsPanel.vue'
import ConditionsPanel from '@/ui/halo/play/ConditionsPanel.vue'
import HealthPanel from '@/ui/halo/play/HealthPanel.vue'
import { FIGHT_LEVEL } from '@/ui/halo/play/stakes'
import TestPanel from '@/ui/halo/play/TestPanel.vue'
import CopyEditor from '@/ui/halo/sheet/CopyEditor.vue'
import { provideDialogs } from '@/ui/halo/sheet/dialogs'
import VitalsStrip from '@/ui/halo/sheet/VitalsStrip.vue'
import WoundsPanel from '@/ui/halo/sheet/WoundsPanel.vue'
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
      <div class="stack"><HealthPanel /><TestPanel /></div>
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
  gap: var(--gap);
}
.arms {
  grid-column: 1 / -1;
}
</style>
