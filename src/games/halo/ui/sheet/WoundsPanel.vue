<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { describeHandicap, nameHandicap } from '@/games/halo/rules/handicaps'
import {
  addHandicap,
  healedHandicaps,
  removeHandicap,
  setBleeds,
  setDead,
  severityAt,
  thresholds,
  vitalState,
  waiveHandicap,
} from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { planHandicap } from '@/games/halo/rules/play/plans'
import { MAX_BLEEDS, type Handicap } from '@/games/halo/rules/sheet'
import type { BodyPart } from '@/games/halo/rules/vocabulary'
import AppDialog from '@/ui/kit/AppDialog.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import PipTrack from '@/ui/kit/PipTrack.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { language, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { stable } from '@/ui/kit/stable'
import BodyDiagram from './BodyDiagram.vue'
import MachinePanel from './MachinePanel.vue'

const { sheet, subject, change, act } = useSheet()
/** The part that a handicap of the table's own choosing is being given to. */
const wounding = ref<BodyPart | null>(null)

const owed = computed(() => sheet.value.state.unplacedHandicaps[0])
/** Wounds from before it became a machine must stay within reach. */
const isWounded = computed(() => sheet.value.state.handicaps.length + sheet.value.state.bleeds > 0)
const limits = stable(() => thresholds(subject.value))
const healed = computed(() => healedHandicaps(subject.value))

async function choose(part: BodyPart | null): Promise<void> {
  if (owed.value) await act(planHandicap(subject.value, owed.value, part, newId))
  else wounding.value = part
}

function wound(part: BodyPart, severity: Handicap['severity']): void {
  const handicap = { uid: newId(), part, severity, threshold: null }
  change(nameHandicap(handicap), addHandicap(sheet.value, handicap))
  wounding.value = null
}

function clear(handicap: Handicap): void {
  change(msg('history.removed', { name: nameHandicap(handicap) }), removeHandicap(sheet.value, handicap.uid))
}
</script>

<template>
  <MachinePanel v-if="isMachine(sheet) && !isWounded" />
  <PanelBox v-else :title="t('halo.section.wounds')">
    <div v-if="owed" class="notice" role="status">
      <span class="grow">{{
        t('halo.wounds.owed', { handicap: t(`halo.thresholdEffect.${severityAt(owed)}`) })
      }}</span>
      <button class="button compact" @click="choose(null)"><Dices />{{ t('halo.wounds.random') }}</button>
      <button
        class="button compact quiet"
        @click="change(msg('halo.wounds.waive'), waiveHandicap(sheet, owed))"
      >
        {{ t('halo.wounds.waive') }}
      </button>
    </div>
    <div v-if="vitalState(subject) !== 'standing'" class="notice danger">
      <SegmentedField
        :model-value="sheet.state.dead"
        :label="t('halo.thresholdEffect.down')"
        :choices="[
          { value: false, text: t('halo.vitalState.outOfAction') },
          { value: true, text: t('halo.vitalState.dead') },
        ]"
        @update:model-value="change(msg('halo.thresholdEffect.down'), setDead(sheet, $event))"
      />
    </div>
    <div class="body">
      <BodyDiagram :sheet="sheet" @choose="choose" />
      <ul class="lines small">
        <li
          v-for="threshold in limits"
          :key="threshold.number"
          v-memo="[threshold, language]"
          class="row"
          :class="threshold.crossed ? 'warn strong' : 'muted'"
        >
          <span class="grow">{{ t(`halo.thresholdEffect.${threshold.effect}`) }}</span>
          <ExplainedNumber v-slot="{ shown }" class="limit numeral" :explained="threshold.at"
            >≤ {{ shown }}</ExplainedNumber
          >
        </li>
        <li class="bleeds row wrap muted">
          <span class="grow">{{ t('halo.bleeds') }}</span>
          <PipTrack
            :model-value="sheet.state.bleeds"
            :max="MAX_BLEEDS"
            :label="t('halo.bleeds')"
            @update:model-value="change(msg('halo.bleeds'), setBleeds(sheet, $event))"
          />
        </li>
      </ul>
    </div>
    <ul v-if="sheet.state.handicaps.length > 0" class="lines">
      <li v-for="handicap in sheet.state.handicaps" :key="handicap.uid" class="row">
        <div class="grow">
          <p class="strong" :class="handicap.severity === 'heavy' ? 'bad' : 'warn'">
            {{ say(nameHandicap(handicap)) }}
          </p>
          <p class="muted small">{{ say(describeHandicap(handicap)) }}</p>
        </div>
        <button v-if="healed.includes(handicap)" class="button compact" @click="clear(handicap)">
          {{ t('halo.wounds.healed') }}
        </button>
        <IconButton
          v-else
          :icon="X"
          :label="t('common.remove', { name: nameHandicap(handicap) })"
          @click="clear(handicap)"
        />
      </li>
    </ul>
    <AppDialog v-if="wounding" :title="t(`halo.bodyPart.${wounding}`)" :width="380" @close="wounding = null">
      <button
        v-for="severity in ['light', 'heavy'] as const"
        :key="severity"
        type="button"
        class="severity"
        @click="wound(wounding, severity)"
      >
        <span class="strong">{{ t(`halo.thresholdEffect.${severity}`) }}</span>
        <span class="muted">{{ say(describeHandicap({ part: wounding, severity })) }}</span>
      </button>
    </AppDialog>
  </PanelBox>
</template>

<style scoped>
.body {
  display: grid;
  grid-template-columns: minmax(80px, 104px) minmax(140px, 1fr);
  align-items: center;
  gap: var(--space-6);
}
.muted > :deep(.limit:not(:hover)) {
  color: var(--text);
}
.bleeds {
  --pip: var(--bad);
}
.severity {
  display: grid;
  padding: 10px 14px;
  border: 1px solid var(--line-strong);
}
.severity:hover {
  background: var(--wash);
}
</style>
