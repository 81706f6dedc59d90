<script setup lang="ts">
import { computed, provide } from 'vue'
import type { Copy } from '@/rules/core/entry'
import { msg } from '@/rules/core/message'
import { copiesOf, replaceCopy } from '@/rules/skirmish/build'
import type { SkirmishEntry } from '@/rules/skirmish/entries'
import { vehicleOf } from '@/rules/skirmish/sheet'
import CastingPanel from '@/ui/character/CastingPanel.vue'
import ProsePanel from '@/ui/character/ProsePanel.vue'
import SheetFrame from '@/ui/character/SheetFrame.vue'
import { ADJUSTER } from '@/ui/components/adjuster'
import { t } from '@/ui/i18n'
import LibraryUpdates from '@/ui/library/LibraryUpdates.vue'
import CrewPanel from './CrewPanel.vue'
import DamagePanel from './DamagePanel.vue'
import MovementPanel from './MovementPanel.vue'
import PlatingPanel from './PlatingPanel.vue'
import ProfileLine from './ProfileLine.vue'
import ScoreTiles from './ScoreTiles.vue'
import { useSheet } from './use-sheet'
import WeaponsPanel from './WeaponsPanel.vue'
import WoundsPanel from './WoundsPanel.vue'

const props = defineProps<{ tab?: string }>()

const { sheet, change } = useSheet()
const openTab = computed(() => (props.tab === 'story' ? 'story' : 'overview'))
const tabs = computed(() => [
  { id: 'overview', text: t('skirmish.sheet.profile') },
  { id: 'story', text: t('character.notes') },
])

function takeUpdates(updated: [key: string, copy: Copy][]): void {
  const next = updated.reduce(
    (so, [key, copy]) => replaceCopy(so, key, copy as Copy<SkirmishEntry>),
    sheet.value,
  )
  change(msg('library.updated', { count: updated.length }), next)
}

provide(ADJUSTER, {
  list: (figure) => sheet.value.adjustments.filter((it) => it.figure === figure),
  add: (to, added) =>
    change(msg('adjust.added', { to: to.label }), {
      ...sheet.value,
      adjustments: [...sheet.value.adjustments, added],
    }),
  remove: ({ uid, name }) =>
    change(msg('history.removed', { name }), {
      ...sheet.value,
      adjustments: sheet.value.adjustments.filter((it) => it.uid !== uid),
    }),
})
</script>

<template>
  <SheetFrame :accent="sheet.profile.entry.accent" :tab="openTab" :tabs="tabs">
    <template #identity><ProfileLine /></template>
    <LibraryUpdates :copies="copiesOf(sheet)" @update="takeUpdates" />
    <div v-if="openTab === 'story'" class="columns">
      <div class="stack">
        <ProsePanel field="notes" />
        <ProsePanel field="story" />
        <ProsePanel field="gmNotes" />
      </div>
      <div class="stack"><CastingPanel /></div>
    </div>
    <template v-else>
      <ScoreTiles />
      <div v-if="vehicleOf(sheet)" class="columns">
        <div class="stack"><PlatingPanel /><WeaponsPanel /></div>
        <div class="stack"><DamagePanel /><CrewPanel /></div>
      </div>
      <div v-else class="columns">
        <div class="stack"><WeaponsPanel /></div>
        <div class="stack"><WoundsPanel /><MovementPanel /></div>
      </div>
    </template>
  </SheetFrame>
</template>
