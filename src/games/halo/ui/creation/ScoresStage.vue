<script setup lang="ts">
import { Dices, Minus, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { recordOf } from '@/core/data/objects'
import { bonus } from '@/games/halo/rules/characteristics'
import { chooseScore, rollScores } from '@/games/halo/rules/creation/choices'
import { SCORE_METHODS, type ScoreMethod } from '@/games/halo/rules/creation/draft'
import { baseScores } from '@/games/halo/rules/creation/origins'
import { CHARACTERISTIC_RANGE, CHARACTERISTICS, type Characteristic } from '@/games/halo/rules/vocabulary'
import IconButton from '@/ui/kit/IconButton.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { choicesOf, signed, t } from '@/ui/kit/i18n'
import { useDice } from '@/ui/features/dice/dice'
import { usePreferences } from '@/ui/features/workspace/preferences'
import CheckField from '@/ui/kit/CheckField.vue'
import { useWizard } from './use-wizard'

const NUDGE = 5

const { setting, draft, plan, choose } = useWizard()
const dice = useDice()
const preferences = usePreferences()
const rolling = ref(false)

const tables = computed(() => setting.value.rules.tables)
const base = computed(() => baseScores(plan.value.origins))
const scores = computed(() => plan.value.sheet.build.scores)
const rule = computed(() =>
  t(`halo.creation.rule.${draft.value.method}`, {
    points: tables.value['creation.points'].value,
    most: tables.value['creation.pointsOnOne'].value,
    dice: tables.value['creation.dice'].value,
    bonus: tables.value['creation.diceBonus'].value,
  }),
)

async function roll(): Promise<void> {
  rolling.value = true
  const played = await dice.play(rollScores(setting.value.rules))
  rolling.value = false
  if (played) choose({ ...draft.value, method: 'rolled', rolled: played.result })
}

async function setMethod(method: ScoreMethod): Promise<void> {
  if (method === 'rolled' && !draft.value.rolled) await roll()
  else choose({ ...draft.value, method })
}

function set(key: Characteristic, value: number): void {
  choose(chooseScore(plan.value, key, value))
}

const nameOf = (key: Characteristic): string => t(`halo.characteristic.${key}`)
</script>

<template>
  <div class="row wrap">
    <SegmentedField
      :model-value="rolling ? 'rolled' : draft.method"
      :label="t('halo.creation.method')"
      :choices="choicesOf(SCORE_METHODS, 'halo.creation.method')"
      @update:model-value="setMethod"
    />
    <button v-if="draft.method === 'rolled'" class="button" @click="roll">
      <Dices />{{ t('halo.creation.reroll') }}
    </button>
    <template v-if="draft.method === 'points'">
      <button class="button quiet" @click="choose({ ...draft, points: recordOf(CHARACTERISTICS, () => 0) })">
        {{ t('halo.creation.clear') }}
      </button>
      <button v-if="draft.points" class="button quiet" @click="choose({ ...draft, points: null })">
        {{ t('halo.creation.suggestion') }}
      </button>
    </template>
    <span class="grow" />
    <CheckField
      v-model="preferences.chosen.realDice"
      class="small muted"
      :label="t('log.realDice')"
      :title="t('log.realDiceDetail')"
    />
  </div>
  <p class="muted small">
    {{ rule }}
    <SourceBadge :source="tables[draft.method === 'rolled' ? 'creation.dice' : 'creation.points'].source" />
  </p>
  <ul class="scores lines surface">
    <li v-for="key in CHARACTERISTICS" :key="key" class="row">
      <div class="grow">
        <p class="row">
          <span class="strong">{{ nameOf(key) }}</span>
          <span v-if="plan.origins.career?.keyCharacteristics.includes(key)" class="tag key accent">{{
            t('halo.creation.key')
          }}</span>
        </p>
        <p class="muted small">{{ t(`halo.use.${key}`) }}</p>
      </div>
      <MeterBar
        class="gauge"
        :share="scores[key] / CHARACTERISTIC_RANGE.max"
        :marks="[base[key] / CHARACTERISTIC_RANGE.max]"
      />
      <span class="sum muted small">{{
        t('halo.creation.sum', { base: base[key], added: plan.points[key] })
      }}</span>
      <span v-if="draft.method === 'rolled'" class="rolled numeral">{{ scores[key] }}</span>
      <template v-else>
        <IconButton
          v-if="draft.method === 'points'"
          data-repeats
          :icon="Minus"
          :label="t('halo.creation.lower', { name: nameOf(key) })"
          :disabled="scores[key] <= base[key]"
          @click="set(key, Math.max(base[key], scores[key] - NUDGE))"
        />
        <NumberField
          v-bind="CHARACTERISTIC_RANGE"
          class="numeral"
          :model-value="scores[key]"
          :label="nameOf(key)"
          @update:model-value="set(key, $event)"
        />
        <IconButton
          v-if="draft.method === 'points'"
          data-repeats
          :icon="Plus"
          :label="t('halo.creation.raise', { name: nameOf(key) })"
          @click="set(key, Math.min(CHARACTERISTIC_RANGE.max, scores[key] + NUDGE))"
        />
      </template>
      <span class="bonus numeral accent">{{ signed(bonus(plan.sheet, key)) }}</span>
    </li>
  </ul>
</template>

<style scoped>
.scores {
  padding: 2px 14px;
}
.key {
  padding-block: 0;
}
.gauge {
  width: 26%;
}
.sum,
.rolled {
  width: 50px;
  text-align: center;
  white-space: nowrap;
}
.bonus {
  width: 30px;
  text-align: end;
}
@container stage (width < 560px) {
  .gauge {
    display: none;
  }
}
</style>
