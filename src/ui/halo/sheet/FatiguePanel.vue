<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/rules/core/message'
import { FATIGUE_STAGES, fatigueLimit, fatigueStage, setFatigue } from '@/rules/halo/fatigue'
import { isMachine } from '@/rules/halo/machines'
import { TALLY_RANGE } from '@/rules/halo/sheet'
import ExplainedNumber from '@/ui/components/ExplainedNumber.vue'
import FigureCell from '@/ui/components/FigureCell.vue'
import MeterBar from '@/ui/components/MeterBar.vue'
import NumberField from '@/ui/components/NumberField.vue'
import PanelBox from '@/ui/components/PanelBox.vue'
import { useSheet } from '@/ui/halo/use-sheet'
import { t } from '@/ui/i18n'

const TONES = { fresh: 'tint', weakened: 'warn', exhausted: 'bad' }

const { sheet, subject, change } = useSheet()
const stage = computed(() => fatigueStage(subject.value))
const shareOf = (fatigue: number): number => fatigue / fatigueLimit(subject.value, 'exhausted').value
</script>

<template>
  <PanelBox v-if="!isMachine(sheet)" :title="t('halo.fatigue')">
    <div class="figures">
      <FigureCell :label="t(`halo.fatigueStage.${stage}`)">
        <NumberField
          v-bind="TALLY_RANGE"
          :model-value="sheet.state.fatigue"
          :label="t('halo.fatigue')"
          @update:model-value="change(msg('halo.fatigue'), setFatigue(sheet, $event))"
        />
      </FigureCell>
      <FigureCell v-for="limit in FATIGUE_STAGES" :key="limit" :label="t(`halo.fatigueLimit.${limit}`)">
        <ExplainedNumber :explained="fatigueLimit(subject, limit)" />
      </FigureCell>
    </div>
    <MeterBar
      :share="shareOf(sheet.state.fatigue)"
      :tone="TONES[stage]"
      :marks="[shareOf(fatigueLimit(subject, 'weakened').value)]"
    />
    <slot />
  </PanelBox>
</template>
