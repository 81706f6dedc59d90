<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { toRef, useTemplateRef, watch } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { reconnectPlayersScreen } from '@/ui/features/fight/players/reconnect'
import { t } from '@/ui/kit/i18n'
import { onDemand } from '@/ui/features/workspace/on-demand'
import DropOverlay from '@/ui/features/import/DropOverlay.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useShowing } from '@/ui/features/workspace/showing'
import { useSafety } from '@/ui/features/vault/safety'
import { useTasks } from '@/ui/features/workspace/tasks'
import { listenForCommands, useCommands } from './commands'
import { revealCutText } from './cut-text'
import { reportStrayErrors } from './failures'
import { guideFocus } from './focus'
import { useLogColumn } from './log-column'
import { useTypeAhead } from './palette/type-ahead'
import ProblemBanners from './ProblemBanners.vue'
import ScreenGuard from './ScreenGuard.vue'
import SideRail from './SideRail.vue'
import ToastStack from './ToastStack.vue'
import TopBar from './TopBar.vue'

const AskedDialogs = onDemand(() => import('./AskedDialogs.vue'))
const DiceLog = onDemand(() => import('@/ui/features/dice/DiceLog.vue'))
const CommandPalette = onDemand(() => import('@/ui/shell/palette/CommandPalette.vue'))
const FightLog = onDemand(() => import('@/ui/features/fight/FightLog.vue'))
const ShowingBanner = onDemand(() => import('@/ui/features/fight/players/ShowingBanner.vue'))
const ShortcutSheet = onDemand(() => import('./ShortcutSheet.vue'))
const TaskDialog = onDemand(() => import('./TaskDialog.vue'))
const RestoreDialog = onDemand(() => import('@/ui/features/vault/RestoreDialog.vue'))

const commands = useCommands()
const tasks = useTasks()
const safety = useSafety()
const logColumn = useLogColumn()
const showing = useShowing()
const route = useRoute()
const main = useTemplateRef('main')
const paletteQuery = useTypeAhead(toRef(commands, 'paletteOpen'))
listenForCommands()
guideFocus(main)
revealCutText()
reportStrayErrors()
reconnectPlayersScreen()

// A hand on the mouse or the keyboard is about to need the rest of the game.
const campaign = useCampaign()
useEventListener(['pointermove', 'keydown'], () => campaign.ready(), { once: true })

// Every screen scrolls in the same element, and must not inherit the last one's position.
watch([() => route.name, () => route.params.id], () => main.value?.scrollTo({ top: 0 }))
</script>

<template>
  <div class="shell">
    <button class="skip button primary" @click="main?.focus()">{{ t('keys.skip') }}</button>
    <SideRail />
    <div class="centre">
      <TopBar />
      <ProblemBanners />
      <ShowingBanner v-if="showing.shown" :key="showing.shown.id" :shown="showing.shown" />
      <main ref="main" tabindex="-1">
        <ScreenGuard><RouterView /></ScreenGuard>
      </main>
    </div>
    <template v-if="logColumn.isShown">
      <FightLog v-if="route.name === 'fight'" :id="String(route.params.id)" :key="route.path" />
      <DiceLog v-else />
    </template>
  </div>
  <AskedDialogs v-if="campaign.isReady" />
  <RestoreDialog v-if="safety.restoring" :backup="safety.restoring" @close="safety.restoring = null" />
  <DropOverlay />
  <CommandPalette v-if="commands.paletteOpen" v-model="paletteQuery" @close="commands.paletteOpen = false" />
  <ShortcutSheet v-if="commands.shortcutsOpen" @close="commands.shortcutsOpen = false" />
  <TaskDialog v-if="tasks.shown" :task="tasks.shown" />
  <ToastStack />
</template>

<style scoped>
.shell {
  display: flex;
  height: 100%;
}
.skip {
  position: fixed;
  top: 6px;
  left: 6px;
  z-index: 40;
}
.skip:not(:focus) {
  translate: 0 -200%;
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
  /* Keeps what takes the focus from under a sheet's tabs. */
  scroll-padding-top: 48px;
  outline-offset: -2px;
  container: screen / inline-size;
}
</style>
