<script setup lang="ts">
import { ref } from 'vue'
import type { Respite } from '@/games/halo/rules/fatigue'
import { planClimb, planEffort, planHours } from '@/games/halo/rules/play/plans'
import { needsCare } from '@/games/halo/rules/play/time'
import CheckField from '@/ui/kit/CheckField.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { useStakes } from './stakes'

const { sheet, subject, act } = useSheet()
const stakes = useStakes()
const points = ref(5)
const metres = ref(10)
const hours = ref(1)
const dressed = ref(false)

async function pause(respite: Respite, length: number): Promise<void> {
  await act(planHours(subject.value, stakes.value, { respite, hours: length, dressed: dressed.value }))
  dressed.value = false
}
</script>

<template>
  <div class="controls small">
    <NumberField v-model="points" :label="t('halo.play.effortPoints')" :min="1" :max="999" />
    <span class="muted">{{ t('halo.play.points') }}</span>
    <button class="button compact" @click="act(planEffort(subject, points))">
      {{ t('halo.play.tire') }}
    </button>

    <NumberField v-model="metres" :label="t('halo.play.climbMetres')" :min="1" :max="9999" />
    <span class="muted">m</span>
    <button class="button compact" @click="act(planClimb(subject, metres))">
      {{ t('halo.play.climb') }}
    </button>

    <NumberField v-model="hours" :label="t('halo.play.hours')" :min="1" :max="99" />
    <span class="muted">h</span>
    <div class="row wrap">
      <button class="button compact" @click="pause('easeOff', hours)">{{ t('halo.play.easeOff') }}</button>
      <button class="button compact" @click="pause('rest', hours)">{{ t('halo.play.rest') }}</button>
    </div>

    <button
      class="sleep button compact"
      @click="pause('sleep', subject.rules.tables['fatigue.sleepHours'].value)"
    >
      {{ t('halo.play.sleep', { hours: subject.rules.tables['fatigue.sleepHours'].value }) }}
    </button>
  </div>
  <div v-if="needsCare(sheet)" class="notice small">
    <span class="grow">{{ t('halo.play.restHurts') }}</span>
    <CheckField v-model="dressed" :label="t('halo.party.dressed')" />
  </div>
</template>

<style scoped>
.controls {
  --width: 48px;
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2) var(--space-3);
  margin-top: 4px;
}
.row {
  gap: var(--space-2);
}
.row > .button {
  flex: 1 1 auto;
}
.sleep {
  grid-column: 3;
}
</style>
