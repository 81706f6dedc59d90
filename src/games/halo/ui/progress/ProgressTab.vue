<script setup lang="ts">
import { Flag, Plus } from '@lucide/vue'
import { ref } from 'vue'
import { balance, earned } from '@/games/halo/rules/advancement/ledger'
import FigureCell from '@/ui/kit/FigureCell.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import RoadmapPanel from '@/games/halo/ui/roadmap/RoadmapPanel.vue'
import { provideRoadmap } from '@/games/halo/ui/roadmap/use-roadmap'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import AwardDialog from './AwardDialog.vue'
import EndMissionDialog from './EndMissionDialog.vue'
import LedgerPanel from './LedgerPanel.vue'
import MissionDialog from './MissionDialog.vue'
import OffersPanel from './OffersPanel.vue'

const DIALOGS = { end: EndMissionDialog, mission: MissionDialog, award: AwardDialog }

const { sheet } = useSheet()
const dialog = ref<keyof typeof DIALOGS | null>(null)
provideRoadmap()
</script>

<template>
  <PanelBox :title="t('halo.xp')">
    <div class="totals row wrap">
      <div class="totals row">
        <FigureCell class="balance" :class="{ bad: balance(sheet) < 0 }" :label="t('halo.xp.balance')">
          <output :aria-label="t('halo.xp.balance')">{{ say(balance(sheet)) }}</output>
        </FigureCell>
        <FigureCell :label="t('halo.xp.earned')">{{ say(earned(sheet)) }}</FigureCell>
        <FigureCell :label="t('halo.xp.spent')">{{ say(earned(sheet) - balance(sheet)) }}</FigureCell>
      </div>
      <div class="row wrap">
        <button class="button" @click="dialog = 'award'"><Plus />{{ t('halo.ledger.addAward') }}</button>
        <button class="button" @click="dialog = 'mission'"><Plus />{{ t('halo.ledger.addMission') }}</button>
        <button class="button primary" @click="dialog = 'end'"><Flag />{{ t('halo.debrief.title') }}</button>
      </div>
    </div>
  </PanelBox>
  <div class="columns even">
    <OffersPanel />
    <div class="stack">
      <RoadmapPanel />
      <LedgerPanel />
    </div>
  </div>
  <component :is="DIALOGS[dialog]" v-if="dialog" @close="dialog = null" />
</template>

<style scoped>
.totals {
  --figure-size: 30px;
  justify-content: space-between;
  gap: var(--space-4) var(--space-8);
}
/* The four kinds of purchase need one line, in French too. */
@container screen (660px <= width < 860px) {
  .columns.even {
    grid-template-columns: minmax(0, 1.08fr) minmax(0, 1fr);
  }
  .columns :deep(.segments > label) {
    padding-inline: var(--space-2);
  }
}
.balance:not(.bad) {
  color: var(--accent);
}
</style>
