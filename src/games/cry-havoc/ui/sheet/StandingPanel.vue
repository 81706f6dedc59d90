<script setup lang="ts">
import { computed } from 'vue'
import { valueOf } from '@/core/catalogue/entry'
import { fieldsOf } from '@/core/catalogue/fields'
import { packRange, voiceRange } from '@/games/cry-havoc/rules/animals'
import { ENTRY_SCHEMAS } from '@/games/cry-havoc/rules/entries'
import { eliteFrom, isElite } from '@/games/cry-havoc/rules/figure'
import { commandRadius, risingCost } from '@/games/cry-havoc/rules/scores'
import { fieldName } from '@/ui/features/catalogue/field-text'
import FieldControl from '@/ui/features/catalogue/FieldControl.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'
import { useFigure } from './use-figure'

const SHOWN = ['status', 'grade', 'morale', 'armour', 'nature', 'people', 'fixedCost', 'specialRules']
const FIELDS = SHOWN.flatMap((name) => fieldsOf(ENTRY_SCHEMAS.profile).filter((it) => it.name === name))

const { subject, profile, setField } = useFigure()
const threshold = computed(() => eliteFrom(subject.value))
const figures = computed(() =>
  [commandRadius, voiceRange, packRange, risingCost].flatMap((figure) => figure(subject.value) ?? []),
)
</script>

<template>
  <PanelBox :title="t('cry-havoc.sheet.standing')">
    <div class="derived row wrap">
      <p v-if="threshold" :class="isElite(subject) ? 'good strong' : 'muted'">
        {{
          t(isElite(subject) ? 'cry-havoc.sheet.isElite' : 'cry-havoc.sheet.notElite', {
            code: threshold.code,
          })
        }}
      </p>
      <p v-for="it in figures" :key="say(it.label)" class="row">
        <span class="label">{{ say(it.label) }}</span><ExplainedNumber class="numeral" :explained="it" />
      </p>
    </div>
    <div class="form">
      <div
        v-for="field in FIELDS"
        :key="field.name"
        class="field"
        :class="{ wide: field.type === 'choices' }"
      >
        <span class="label">{{ fieldName(field.name) }}</span>
        <FieldControl
          :field="field"
          :value="valueOf(profile, field.name)"
          @change="setField(field.name, $event)"
        />
        <span v-if="field.name === 'fixedCost'" class="muted small">{{
          t('cry-havoc.sheet.fixedCostHint')
        }}</span>
      </div>
    </div>
  </PanelBox>
</template>

<style scoped>
.derived {
  gap: var(--space-1) var(--space-7);
}
.form {
  --field-width: 130px;
}
</style>
