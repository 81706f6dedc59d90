<script setup lang="ts">
import { RouterView } from 'vue-router'
import PrintDialog from '@/ui/character/PrintDialog.vue'
import { useFiles } from '@/ui/character/files'
import DiceLog from '@/ui/log/DiceLog.vue'
import DiePrompt from '@/ui/log/DiePrompt.vue'
import { useDice } from '@/ui/stores/dice'
import { usePreferences } from '@/ui/stores/preferences'
import { listenForCommands } from './commands'
import SaveProblem from './SaveProblem.vue'
import SideRail from './SideRail.vue'
import ToastStack from './ToastStack.vue'
import TopBar from './TopBar.vue'

const preferences = usePreferences()
const dice = useDice()
const files = useFiles()
listenForCommands()
</script>

<template>
  <div class="shell">
    <SideRail />
    <div class="centre">
      <TopBar />
      <SaveProblem />
      <main><RouterView /></main>
    </div>
    <DiceLog v-if="preferences.chosen.logOpen" />
  </div>
  <PrintDialog v-if="files.printing" :ids="files.printing" @close="files.printing = null" />
  <DiePrompt v-if="dice.question" :need="dice.question.need" @answer="dice.question.answer($event)" />
  <ToastStack />
</template>

<style scoped>
.shell {
  display: flex;
  height: 100%;
}
.centre {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  container: screen / inline-size;
}
</style>
