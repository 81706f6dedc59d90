<script setup lang="ts">
import { computed } from 'vue'
import { figureFormations, figureTactics } from '@/games/cry-havoc/rules/qualifications'
import { copiesOf, replaceCopy } from '@/games/cry-havoc/rules/copies'
import { withBuild } from '@/games/cry-havoc/rules/sheet'
import { accentOf, standingLabels } from '@/games/cry-havoc/rules/stat-block'
import CastingPanel from '@/ui/features/character/CastingPanel.vue'
import PeoplePanels from '@/ui/features/character/PeoplePanels.vue'
import SheetAppearances from '@/ui/features/character/SheetAppearances.vue'
import { provideAdjuster } from '@/ui/features/character/open-sheet'
import ProsePanel from '@/ui/features/character/ProsePanel.vue'
import RemovePortrait from '@/ui/features/character/RemovePortrait.vue'
import SheetFrame from '@/ui/features/character/SheetFrame.vue'
import QualificationPanel from '@/games/cry-havoc/ui/QualificationPanel.vue'
import { dotted, t } from '@/ui/kit/i18n'
import LibraryUpdates from '@/ui/features/character/LibraryUpdates.vue'
import BaggagePanels from './BaggagePanels.vue'
import FacesPanel from './FacesPanel.vue'
import StandingPanel from './StandingPanel.vue'
import { useFigure } from './use-figure'
import VitalsStrip from './VitalsStrip.vue'

const TABS = ['figure', 'tactics', 'notes'] as const

const props = defineProps<{ tab?: string }>()

const { sheet, subject, profile } = useFigure()
const openTab = computed(() => TABS.find((id) => id === props.tab) ?? 'figure')

provideAdjuster(
  'cry-havoc',
  (it) => it.build.adjustments,
  (it, adjustments) => withBuild(it, { adjustments }),
)
</script>

<template>
  <SheetFrame
    :accent="accentOf(sheet)"
    :tab="openTab"
    :tabs="TABS.map((id) => ({ id, text: t(`cry-havoc.sheet.tab.${id}`) }))"
  >
    <template #identity>
      <p class="muted">{{ dotted([profile.name, ...standingLabels(subject)]) }}</p>
    </template>
    <template #vitals><VitalsStrip /></template>
    <LibraryUpdates game="cry-havoc" :copies="copiesOf(sheet)" :replace="replaceCopy" />
    <div v-if="openTab === 'figure'" class="columns">
      <div class="stack"><FacesPanel /><StandingPanel /></div>
      <div class="stack"><BaggagePanels /></div>
    </div>
    <div v-else-if="openTab === 'tactics'" class="columns">
      <QualificationPanel :title="t('cry-havoc.sheet.tactics')" :list="figureTactics(subject)" />
      <QualificationPanel
        :title="t('cry-havoc.sheet.formations')"
        :list="figureFormations(subject)"
        :hint="t('cry-havoc.sheet.formationsHint')"
      />
    </div>
    <div v-else class="columns">
      <div class="stack">
        <ProsePanel field="notes" /><ProsePanel field="story" /><ProsePanel field="gmNotes" />
      </div>
      <div class="stack">
        <CastingPanel /><PeoplePanels />
        <SheetAppearances />
        <RemovePortrait />
      </div>
    </div>
  </SheetFrame>
</template>
