<script setup lang="ts">
import { computed, provide } from 'vue'
import type { Copy } from '@/rules/core/entry'
import type { Adjustment } from '@/rules/core/explained'
import { msg } from '@/rules/core/message'
import { figureFormations, figureTactics } from '@/rules/cry-havoc/qualifications'
import { copiesOf, replaceCopy } from '@/rules/cry-havoc/copies'
import { withBuild, type Sheet } from '@/rules/cry-havoc/sheet'
import { accentOf, standingLabels } from '@/rules/cry-havoc/stat-block'
import CastingPanel from '@/ui/character/CastingPanel.vue'
import ProsePanel from '@/ui/character/ProsePanel.vue'
import SheetFrame from '@/ui/character/SheetFrame.vue'
import { ADJUSTER } from '@/ui/components/adjuster'
import QualificationPanel from '@/ui/cry-havoc/QualificationPanel.vue'
import { dotted, t } from '@/ui/i18n'
import LibraryUpdates from '@/ui/library/LibraryUpdates.vue'
import BaggagePanels from './BaggagePanels.vue'
import FacesPanel from './FacesPanel.vue'
import StandingPanel from './StandingPanel.vue'
import { useFigure } from './use-figure'
import VitalsStrip from './VitalsStrip.vue'

const TABS = ['figure', 'tactics', 'notes'] as const

const props = defineProps<{ tab?: string }>()

const { character, sheet, subject, profile, change, edit } = useFigure()
const openTab = computed(() => TABS.find((id) => id === props.tab) ?? 'figure')

function takeUpdates(updated: [key: string, copy: Copy][]): void {
  const next = updated.reduce((so, [key, copy]) => replaceCopy(so, key, copy), sheet.value)
  change(msg('library.updated', { count: updated.length }), next)
}

const adjustments = computed(() => sheet.value.build.adjustments)
const adjusted = (list: Adjustment[]): Sheet => withBuild(sheet.value, { adjustments: list })
provide(ADJUSTER, {
  list: (figure) => adjustments.value.filter((it) => it.figure === figure),
  add: (to, added) => change(msg('adjust.added', { to: to.label }), adjusted([...adjustments.value, added])),
  remove: ({ uid, name }) =>
    change(msg('history.removed', { name }), adjusted(adjustments.value.filter((it) => it.uid !== uid))),
})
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
    <LibraryUpdates :copies="copiesOf(sheet)" @update="takeUpdates" />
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
        <CastingPanel />
        <div v-if="character.portraitId">
          <button
            class="button compact quiet"
            @click="edit(msg('character.removePortrait'), { portraitId: null })"
          >
            {{ t('character.removePortrait') }}
          </button>
        </div>
      </div>
    </div>
  </SheetFrame>
</template>
