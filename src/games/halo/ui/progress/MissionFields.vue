<script setup lang="ts">
import { missionAward, type Mission } from '@/games/halo/rules/advancement/ledger'
import { AWARD_RANGE } from '@/games/halo/rules/advancement/lines'
import type { Rules } from '@/games/halo/rules/ruleset'
import { MISSION_LEVELS } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { t } from '@/ui/kit/i18n'
import DateField from './DateField.vue'
import TitleField from './TitleField.vue'

defineProps<{ rules: Rules }>()
const mission = defineModel<Mission>({ required: true })
</script>

<template>
  <div class="row">
    <TitleField
      :model-value="mission.title"
      :label="t('halo.ledger.missionName')"
      @update:model-value="mission = { ...mission, title: $event }"
    />
    <DateField :model-value="mission.date" @update:model-value="mission = { ...mission, date: $event }" />
  </div>
  <div class="award row wrap">
    <div class="field">
      <span class="label">{{ t('halo.ledger.level') }}</span>
      <SegmentedField
        :model-value="mission.level"
        :label="t('halo.ledger.level')"
        :choices="MISSION_LEVELS.map((value) => ({ value, text: t(`halo.missionLevel.${value}`) }))"
        @update:model-value="mission = { ...mission, level: $event }"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('halo.ledger.base') }}</span>
      <NumberField
        :min="0"
        :max="AWARD_RANGE.max"
        :model-value="mission.base"
        :label="t('halo.ledger.base')"
        @update:model-value="mission = { ...mission, base: $event }"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('halo.ledger.gain') }}</span>
      <ExplainedNumber class="title" :explained="missionAward(rules, mission)" />
    </div>
  </div>
</template>

<style scoped>
.award {
  align-items: start;
  justify-content: space-between;
}
</style>
