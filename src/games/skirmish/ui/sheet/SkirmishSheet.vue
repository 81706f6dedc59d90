<script setup lang="ts">
import { computed } from 'vue'
import { copiesOf, replaceCopy } from '@/games/skirmish/rules/build'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import CastingPanel from '@/ui/features/character/CastingPanel.vue'
import PeoplePanels from '@/ui/features/character/PeoplePanels.vue'
import SheetAppearances from '@/ui/features/character/SheetAppearances.vue'
import { provideAdjuster } from '@/ui/features/character/open-sheet'
import ProsePanel from '@/ui/features/character/ProsePanel.vue'
import SheetFrame from '@/ui/features/character/SheetFrame.vue'
import { t } from '@/ui/kit/i18n'
import LibraryUpdates from '@/ui/features/character/LibraryUpdates.vue'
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

const { sheet } = useSheet()
const openTab = computed(() => (props.tab === 'story' ? 'story' : 'overview'))
const tabs = computed(() => [
  { id: 'overview', text: t('skirmish.sheet.profile') },
  { id: 'story', text: t('character.notes') },
])

provideAdjuster(
  'skirmish',
  (it) => it.adjustments,
  (it, adjustments) => ({ ...it, adjustments }),
)
</script>

<template>
  <SheetFrame :accent="sheet.profile.entry.accent" :tab="openTab" :tabs="tabs">
    <template #identity><ProfileLine /></template>
    <LibraryUpdates game="skirmish" :copies="copiesOf(sheet)" :replace="replaceCopy" />
    <div v-if="openTab === 'story'" class="columns">
      <div class="stack">
        <ProsePanel field="notes" />
        <ProsePanel field="story" />
        <ProsePanel field="gmNotes" />
      </div>
      <div class="stack"><CastingPanel /><PeoplePanels /><SheetAppearances /></div>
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
