<script setup lang="ts">
import { computed, provide } from 'vue'
import type { Copy } from '@/rules/core/entry'
import { msg } from '@/rules/core/message'
import { addAdjustment, removeAdjustment } from '@/rules/halo/build'
import { copiesOf, replaceCopy } from '@/rules/halo/copies'
import type { HaloEntry } from '@/rules/halo/entries'
import { accentOf } from '@/rules/halo/stat-block'
import SheetFrame from '@/ui/character/SheetFrame.vue'
import { ADJUSTER } from '@/ui/components/adjuster'
import BudgetNotice from '@/ui/halo/creation/BudgetNotice.vue'
import { OWN_SKILLS } from '@/ui/halo/editors/own-skills'
import PlayTab from '@/ui/halo/play/PlayTab.vue'
import ProgressTab from '@/ui/halo/progress/ProgressTab.vue'
import { useSheet } from '@/ui/halo/use-sheet'
import { t } from '@/ui/i18n'
import LibraryUpdates from '@/ui/library/LibraryUpdates.vue'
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

const { sheet, change } = useSheet()
const dialogs = provideDialogs()
const openTab = computed(() => TAB_IDS.find((id) => id === props.tab) ?? 'overview')

function takeUpdates(updated: [key: string, copy: Copy][]): void {
  const next = updated.reduce((so, [key, copy]) => replaceCopy(so, key, copy as Copy<HaloEntry>), sheet.value)
  change(msg('library.updated', { count: updated.length }), next)
}

provide(OWN_SKILLS, () => sheet.value.build.skills)
provide(ADJUSTER, {
  list: (figure) => sheet.value.build.adjustments.filter((adjustment) => adjustment.figure === figure),
  add: (to, adjustment) =>
    change(msg('adjust.added', { to: to.label }), addAdjustment(sheet.value, adjustment)),
  remove: ({ uid, name }) => change(msg('history.removed', { name }), removeAdjustment(sheet.value, uid)),
})
</script>

<template>
  <SheetFrame
    :accent="accentOf(sheet)"
    :tab="openTab"
    :tabs="TAB_IDS.map((id) => ({ id, text: t(`halo.tab.${id}`) }))"
  >
    <template #identity><IdentityLine /></template>
    <template #vitals><VitalsStrip /></template>
    <LibraryUpdates :copies="copiesOf(sheet)" @update="takeUpdates" />
    <BudgetNotice v-if="openTab === 'overview'" />
    <component :is="TABS[openTab]" />
  </SheetFrame>
  <SheetPicker v-if="dialogs.picking" v-bind="dialogs.picking" />
  <CopyEditor v-if="dialogs.editing" :copy-key="dialogs.editing" />
</template>
