<script setup lang="ts">
import { computed, provide } from 'vue'
import { setAdjustments } from '@/rules/halo/build'
import { copiesOf, replaceCopy } from '@/rules/halo/copies'
import type { Sheet } from '@/rules/halo/sheet'
import { accentOf } from '@/rules/halo/stat-block'
import { provideAdjuster } from '@/ui/character/open-sheet'
import SheetFrame from '@/ui/character/SheetFrame.vue'
import BudgetNotice from '@/ui/halo/creation/BudgetNotice.vue'
import { OWN_SKILLS } from '@/ui/halo/editors/own-skills'
import PlayTab from '@/ui/halo/play/PlayTab.vue'
import ProgressTab from '@/ui/halo/progress/ProgressTab.vue'
import { useSheet } from '@/ui/halo/use-sheet'
import { t } from '@/ui/i18n'
import LibraryUpdates from '@/ui/library/LibraryUpdates.vue'
import { stable } from '@/ui/stable'
import CopyEditor from './CopyEditor.vue'
import { provideDialogs } from './dialogs'
import GearTab from './GearTab.vue'
import IdentityLine from './IdentityLine.vue'
import OverviewTab from './OverviewTab.vue'
import SheetPicker from './SheetPicker.vue'
import SkillsTab from './SkillsTab.vue'
import StoryTab from './StoryTab.vue'
import VitalsStrip from './VitalsStrip.vue'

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
const openTab = computed(() => TAB_IDS.find((id) => id === props.tab) ?? 'overview')
const tabs = computed(() => TAB_IDS.map((id) => ({ id, text: t(`halo.tab.${id}`) })))
const accent = computed(() => accentOf(sheet.value))
const copies = stable(() => copiesOf(sheet.value))

provide(OWN_SKILLS, () => sheet.value.build.skills)
provideAdjuster<Sheet>((it) => it.build.adjustments, setAdjustments)
</script>

<template>
  <SheetFrame :accent="accent" :tab="openTab" :tabs="tabs">
    <template #identity><IdentityLine /></template>
    <template #vitals><VitalsStrip /></template>
    <LibraryUpdates :copies="copies" :replace="replaceCopy" />
    <BudgetNotice v-if="openTab === 'overview'" />
    <component :is="TABS[openTab]" />
  </SheetFrame>
  <SheetPicker v-if="dialogs.picking" v-bind="dialogs.picking" />
  <CopyEditor v-if="dialogs.editing" :copy-key="dialogs.editing" />
</template>
