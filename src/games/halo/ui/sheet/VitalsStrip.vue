<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { ARMOR_CLASSES } from '@/games/halo/rules/vocabulary'
import { armorClass } from '@/games/halo/rules/armor'
import { initiativeCheck } from '@/games/halo/rules/checks'
import { setFatePoints, setHitPoints, setShieldPoints, THRESHOLDS } from '@/games/halo/rules/health'
import { isMachine, isVehicle } from '@/games/halo/rules/machines'
import { fatePoints, hitPoints, seats, shieldPoints } from '@/games/halo/rules/pools'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import { healthTone } from '@/ui/kit/health-tone'
import NumberField from '@/ui/kit/NumberField.vue'
import PipTrack from '@/ui/kit/PipTrack.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import PoolGauge from './PoolGauge.vue'
import RollButton from './RollButton.vue'

const MARKS = THRESHOLDS.flatMap(({ percent }) => (percent > 0 ? percent / 100 : []))
/** More fate points than this are written as a number. */
const MAX_PIPS = 8

const { sheet, subject, change } = useSheet()
const health = computed(() => hitPoints(subject.value))
const shield = computed(() => shieldPoints(subject.value))
const fate = computed(() => fatePoints(subject.value))
const setFate = (points: number): void => change(msg('halo.fatePoints'), setFatePoints(subject.value, points))
</script>

<template>
  <div class="vitals row wrap">
    <PoolGauge
      class="health"
      :pool="health"
      :label="t('halo.hitPoints.short')"
      :tone="healthTone(health.current / health.max.value)"
      :marks="isMachine(sheet) ? [] : MARKS"
      @set="change(msg('halo.hitPoints'), setHitPoints(subject, $event))"
    />
    <PoolGauge
      v-if="shield.max.value > 0"
      class="shield"
      :pool="shield"
      :label="t('halo.shieldPoints.short')"
      tone="shield"
      @set="change(msg('halo.shieldPoints'), setShieldPoints(subject, $event))"
    />
    <div class="group">
      <FigureCell
        v-for="kind in ARMOR_CLASSES"
        :key="kind"
        :class="kind"
        :label="t(`halo.armorClass.${kind}.short`)"
      >
        <ExplainedNumber :explained="armorClass(sheet, kind)" />
      </FigureCell>
    </div>
    <div class="group">
      <FigureCell :label="t('halo.initiative')"><RollButton :check="initiativeCheck(subject)" /></FigureCell>
      <FigureCell v-if="isVehicle(sheet)" :label="t('halo.field.seats')">
        <ExplainedNumber :explained="seats(sheet)" />
      </FigureCell>
      <FigureCell v-if="!isMachine(sheet) || fate.max.value > 0" :label="t('halo.fatePoints.short')">
        <NumberField
          v-if="fate.max.value > MAX_PIPS"
          class="bare"
          :model-value="fate.current"
          :min="0"
          :max="fate.max.value"
          :label="t('halo.fatePoints')"
          @update:model-value="setFate"
        />
        <PipTrack
          v-else-if="fate.max.value > 0"
          :model-value="fate.current"
          :max="fate.max.value"
          :label="t('halo.fatePoints')"
          @update:model-value="setFate"
        />
        <ExplainedNumber v-slot="{ shown }" class="fate-max muted" :explained="fate.max">
          {{ fate.max.value > 0 ? `/${shown}` : shown }}
        </ExplainedNumber>
      </FigureCell>
    </div>
  </div>
</template>

<style scoped>
.vitals {
  gap: var(--space-4) var(--space-6);
}
.health {
  flex: 2 1 130px;
}
.shield {
  flex: 1 1 105px;
}
.group {
  --figure-size: 24px;
  display: flex;
  gap: clamp(var(--space-5), 2.4cqw, var(--space-8));
  padding-left: 18px;
  border-left: 1px solid var(--line);
}
.normal {
  --figure-size: 32px;
}
.group :deep(.value) {
  height: 32px;
}
.group :deep(.fate-max) {
  margin-left: 3px;
  font-size: var(--text-5);
}
</style>
