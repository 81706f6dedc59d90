<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { toRef, useTemplateRef, watch } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { reconnectPlayersScreen } from '@/ui/features/fight/players/reconnect'
import { t } from '@/ui/kit/i18n'
import DiceLog from '@/ui/features/dice/DiceLog.vue'
import { useBands } from '@/ui/features/miniatures/bands'
import { onDemand } from '@/ui/features/workspace/on-demand'
import { usePrinting } from '@/ui/features/print/printing'
import { usePosts } from '@/ui/features/post/posts'
import { useBulk } from '@/ui/features/cast/bulk'
import DropOverlay from '@/ui/features/import/DropOverlay.vue'
import { useImports } from '@/ui/features/import/imports'
import { useFiles } from '@/ui/features/export/files'
import { usePackReview } from '@/ui/features/library/pack-review'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useDice } from '@/ui/features/dice/dice'
import { useShowing } from '@/ui/features/workspace/showing'
import { useSafety } from '@/ui/features/vault/safety'
import { useTasks } from '@/ui/features/workspace/tasks'
import { useTables } from '@/ui/features/import/tables/tables'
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

const MoveDialog = onDemand(() => import('@/ui/features/cast/MoveDialog.vue'))
const TagDialog = onDemand(() => import('@/ui/features/cast/TagDialog.vue'))
const ExportDialog = onDemand(() => import('@/ui/features/export/ExportDialog.vue'))
const SquadDialog = onDemand(() => import('@/ui/features/export/SquadDialog.vue'))
const ReviewDialog = onDemand(() => import('@/ui/features/import/ReviewDialog.vue'))
const PackReviewDialog = onDemand(() => import('@/ui/features/library/PackReviewDialog.vue'))
const CommandPalette = onDemand(() => import('@/ui/shell/palette/CommandPalette.vue'))
const FightLog = onDemand(() => import('@/ui/features/fight/FightLog.vue'))
const EnlistDialog = onDemand(() => import('@/ui/features/miniatures/EnlistDialog.vue'))
const PostDialog = onDemand(() => import('@/ui/features/post/PostDialog.vue'))
const CsvDialog = onDemand(() => import('@/ui/features/import/tables/CsvDialog.vue'))
const DiePrompt = onDemand(() => import('@/ui/features/dice/DiePrompt.vue'))
const PrintDialog = onDemand(() => import('@/ui/features/print/PrintDialog.vue'))
const ShowingBanner = onDemand(() => import('@/ui/features/fight/players/ShowingBanner.vue'))
const ShortcutSheet = onDemand(() => import('./ShortcutSheet.vue'))
const TaskDialog = onDemand(() => import('./TaskDialog.vue'))
const RestoreDialog = onDemand(() => import('@/ui/features/vault/RestoreDialog.vue'))

const commands = useCommands()
const bands = useBands()
const bulk = useBulk()
const files = useFiles()
const imports = useImports()
const packs = usePackReview()
const tables = useTables()
const posts = usePosts()
const tasks = useTasks()
const safety = useSafety()
const logColumn = useLogColumn()
const dice = useDice()
const printing = usePrinting()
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
  <PrintDialog v-if="printing.job" :job="printing.job" @close="printing.job = null" />
  <RestoreDialog v-if="safety.restoring" :backup="safety.restoring" @close="safety.restoring = null" />
  <MoveDialog v-if="bulk.asking?.deed === 'move'" :ids="bulk.asking.ids" @close="bulk.asking = null" />
  <TagDialog v-else-if="bulk.asking" :ids="bulk.asking.ids" @close="bulk.asking = null" />
  <CsvDialog v-if="tables.exporting" :ids="tables.exporting" @close="tables.exporting = null" />
  <PostDialog v-if="posts.subject" :subject="posts.subject" @close="posts.subject = null" />
  <EnlistDialog v-if="bands.enlisting" :squad-id="bands.enlisting.squadId" @close="bands.enlisting = null" />
  <SquadDialog v-if="files.choosingSquad" @close="files.choosingSquad = false" />
  <ExportDialog v-if="files.exporting" :parcel="files.exporting" @close="files.exporting = null" />
  <ReviewDialog v-if="imports.review" :review="imports.review" @close="imports.review = null" />
  <PackReviewDialog v-if="packs.review" :review="packs.review" @close="packs.review = null" />
  <DropOverlay />
  <CommandPalette v-if="commands.paletteOpen" v-model="paletteQuery" @close="commands.paletteOpen = false" />
  <ShortcutSheet v-if="commands.shortcutsOpen" @close="commands.shortcutsOpen = false" />
  <DiePrompt v-if="dice.question" :need="dice.question.need" @answer="dice.question.answer($event)" />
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
