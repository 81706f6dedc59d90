<script setup lang="ts">
import { computed } from 'vue'
import { cost } from '@/games/cry-havoc/rules/cost'
import { statusCode } from '@/games/cry-havoc/rules/figure'
import { faceName, faceOf, score } from '@/games/cry-havoc/rules/scores'
import { MAX_STUN } from '@/games/cry-havoc/rules/sheet'
import { HEALTHS, SCORES } from '@/games/cry-havoc/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import CheckField from '@/ui/kit/CheckField.vue'
import { useFigure } from './use-figure'

const { sheet, subject, profile, setState } = useFigure()
const state = computed(() => sheet.value.state)
</script>

<template>
  <div class="vitals row wrap">
    <dl class="row" :aria-label="say(faceName(faceOf(sheet)))">
      <div v-for="key in SCORES" :key="key">
        <dt class="label">{{ t(`cry-havoc.short.${key}`) }}</dt>
        <dd class="numeral"><ExplainedNumber :explained="score(subject, key)" /></dd>
      </div>
      <div>
        <dt class="label">{{ t('cry-havoc.field.status') }}</dt>
        <dd class="numeral">{{ statusCode(profile) }}</dd>
      </div>
      <div>
        <dt class="label">{{ t('cry-havoc.sheet.cost') }}</dt>
        <dd class="numeral"><ExplainedNumber :explained="cost(subject)" /></dd>
      </div>
    </dl>
    <div class="state row wrap">
      <SegmentedField
        :model-value="state.health"
        :label="t('cry-havoc.sheet.health')"
        :choices="choicesOf(HEALTHS, 'cry-havoc.face')"
        @update:model-value="setState('cry-havoc.sheet.health', { health: $event })"
      />
      <label class="row">
        <span class="small">{{ t('cry-havoc.sheet.stunnedTurns') }}</span>
        <NumberField
          lazy
          :model-value="state.stunned"
          :min="0"
          :max="MAX_STUN"
          :label="t('cry-havoc.sheet.stunnedTurns')"
          @update:model-value="setState('cry-havoc.sheet.stunnedTurns', { stunned: $event })"
        />
      </label>
      <CheckField
        :model-value="state.tired"
        class="small"
        :label="t('cry-havoc.sheet.tired')"
        @update:model-value="setState('cry-havoc.sheet.tired', { tired: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.vitals {
  justify-content: space-between;
  gap: var(--space-3) var(--space-7);
  padding-bottom: 4px;
}
dl {
  gap: var(--space-7);
  text-align: center;
}
dd {
  font-size: var(--text-8);
  line-height: 1.15;
}
.state {
  gap: var(--space-3) var(--space-6);
}
</style>
