<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { recordOf } from '@/core/data/objects'
import { FATIGUE_STAGES, fatigueLimit, fatigueStage, setFatigue } from '@/games/halo/rules/fatigue'
import { isMachine } from '@/games/halo/rules/machines'
import { TALLY_RANGE } from '@/games/halo/rules/sheet'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { stable } from '@/ui/kit/stable'

const TONES = { fresh: 'tint', weakened: 'warn', exhausted: 'bad' }

const { sheet, subject, change } = useSheet()
const stage = computed(() => fatigueStage(subject.value))
const tires = computed(() => !isMachine(sheet.value))
const fatigue = computed(() => sheet.value.state.fatigue)
const limits = stable(() => recordOf(FATIGUE_STAGES, (limit) => fatigueLimit(subject.value, limit)))
const shareOf = (amount: number): number => amount / limits.value.exhausted.value
</script>

<template>
  <PanelBox v-if="tires" :title="t('halo.fatigue')">
    <div class="figures">
      <FigureCell :label="t(`halo.fatigueStage.${stage}`)">
        <NumberField
          v-bind="TALLY_RANGE"
          :model-value="fatigue"
          :label="t('halo.fatigue')"
          @update:model-value="change(msg('halo.fatigue'), setFatigue(sheet, $event))"
        />
      </FigureCell>
      <FigureCell v-for="limit in FATIGUE_STAGES" :key="limit" :label="t(`halo.fatigueLimit.${limit}`)">
        <ExplainedNumber :explained="limits[limit]" />
      </FigureCell>
    </div>
    <MeterBar :share="shareOf(fatigue)" :tone="TONES[stage]" :marks="[shareOf(limits.weakened.value)]" />
    <slot />
  </PanelBox>
</template>
