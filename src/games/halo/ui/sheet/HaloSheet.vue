<script setup lang="ts">
import { computed, provide } from 'vue'
import { setAdjustments } from '@/games/halo/rules/build'
import { copiesOf, replaceCopy } from '@/games/halo/rules/copies'
import { accentOf } from '@/games/halo/rules/stat-block'
import { provideAdjuster } from '@/ui/features/character/open-sheet'
import SheetFrame from '@/ui/features/character/SheetFrame.vue'
import BudgetNotice from '@/games/halo/ui/creation/BudgetNotice.vue'
import { OWN_SKILLS } from '@/games/halo/ui/editors/own-skills'
import PlayTab from '@/games/halo/ui/play/PlayTab.vue'
import ProgressTab from '@/games/halo/ui/progress/ProgressTab.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import LibraryUpdates from '@/ui/features/character/LibraryUpdates.vue'
import { stable } from '@/ui/kit/stable'
import CopyEditor from './CopyEditor.vue'
import { provideDialogs } from './dialogs'
import GearTab from './GearTab.vue'
import IdentityLine from './IdentityLine.vue'
import OverviewTab from './OverviewTab.vue'
import SheetPicker from './SheetPicker.vue'
import SkillsTab from './SkillsTab.vue'
import StoryTab from './StoryTab.vue'
import VitalsStrip from './VitalsStrip.vue'
import { isVehicle } from '@/games/halo/rules/machines'

const TABS = {
  overview: OverviewTab,
  skills: SkillsTab,
  gear: GearTab,
  play: PlayTab,
  progress: ProgressTab,
  story: StoryTab,
}
const TAB_IDS = Object.keys(TABS) as (keyof typeof TABS)[]

const props = defineProps<{ tab?: string }>()

const { sheet } = useSheet()
const dialogs = provideDialogs()
const tabIds = computed(() =>
  TAB_IDS.filter((id) => !isVehicle(sheet.value) || (id !== 'skills' && id !== 'progress')),
)
const openTab = computed(() => tabIds.value.find((id) => id === props.tab) ?? 'overview')
const tabs = computed(() => tabIds.value.map((id) => ({ id, text: t(`halo.tab.${id}`) })))
const accent = computed(() => accentOf(sheet.value))
const copies = stable(() => copiesOf(sheet.value))

provide(OWN_SKILLS, () => sheet.value.build.skills)
provideAdjuster('halo', (it) => it.build.adjustments, setAdjustments)
</script>

<template>
  <SheetFrame :accent="accent" :tab="openTab" :tabs="tabs">
    <template #identity><IdentityLine /></template>
    <template #vitals><VitalsStrip /></template>
    <LibraryUpdates game="halo" :copies="copies" :replace="replaceCopy" />
    <BudgetNotice v-if="openTab === 'overview'" />
    <component :is="TABS[openTab]" />
  </SheetFrame>
  <SheetPicker v-if="dialogs.picking" v-bind="dialogs.picking" />
  <CopyEditor v-if="dialogs.editing" :copy-key="dialogs.editing" />
</template>
