<script setup lang="ts">
import { computed } from 'vue'
import { SCORE_RANGE } from '@/games/skirmish/rules/entries'
import { bodyArmor, costOf, driveOf, scoreOf } from '@/games/skirmish/rules/figures'
import { ARMOR_CLASSES, SCORES } from '@/games/skirmish/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import { useSheet } from './use-sheet'

const { sheet, rules, setField } = useSheet()
const entry = computed(() => sheet.value.profile.entry)
const scores = computed(() =>
  SCORES.map((key) => ({ key, explained: scoreOf(sheet.value, rules.value, key) })),
)
</script>

<template>
  <section class="tiles" :aria-label="t('skirmish.sheet.scores')">
    <div v-for="{ key, explained } in scores" :key="key" class="tile score surface">
      <span class="letter accent" aria-hidden="true">{{ t(`skirmish.score.${key}`) }}</span>
      <div class="values">
        <NumberField
          v-bind="SCORE_RANGE"
          class="big bare"
          :model-value="entry[key]"
          :label="say(explained.label)"
          @update:model-value="setField(key, $event)"
        />
        <ExplainedNumber
          v-if="explained.value !== entry[key]"
          v-slot="{ shown }"
          class="now"
          :class="explained.value < entry[key] ? 'warn' : 'good'"
          :explained="explained"
        >
          → {{ shown }}
        </ExplainedNumber>
      </div>
      <ExplainedNumber class="muted small" :explained="explained">{{ say(explained.label) }}</ExplainedNumber>
    </div>
    <div v-if="entry.kind === 'soldier'" class="tile surface">
      <span class="label">{{ t('skirmish.sheet.armor') }}</span>
      <ExplainedNumber class="big" :explained="bodyArmor(sheet, rules)" />
      <SelectField
        class="bare small"
        :model-value="entry.armorClass"
        :label="t('skirmish.field.armorClass')"
        :choices="choicesOf(ARMOR_CLASSES, 'skirmish.armorClass')"
        @update:model-value="setField('armorClass', $event)"
      />
    </div>
    <div v-else class="tile surface">
      <span class="label">{{ t('skirmish.field.speed') }}</span>
      <ExplainedNumber class="big" :explained="driveOf(sheet, 'speed')" />
      <ExplainedNumber v-slot="{ shown }" class="muted small" :explained="driveOf(sheet, 'acceleration')">
        {{ t('skirmish.sheet.acceleration') }} {{ shown }}
      </ExplainedNumber>
    </div>
    <div class="tile surface">
      <span class="label">{{ t('skirmish.sheet.cost') }}</span>
      <ExplainedNumber class="big" :explained="costOf(sheet)" />
      <span class="muted small">{{ t('skirmish.sheet.withWeapons') }}</span>
    </div>
  </section>
</template>

<style scoped src="@/ui/kit/styles/tiles.css"></style>
<style scoped>
@container screen (width >= 660px) {
  .tiles {
    grid-template-columns: repeat(5, minmax(0, 1fr)) minmax(0, 1.4fr) minmax(0, 1.15fr);
  }
}
.tile {
  display: grid;
  grid-template: 22px 1fr 26px / minmax(0, 1fr);
  place-items: center;
  padding: 6px 4px 4px;
  border-top: 2px solid var(--line-strong);
}
.score {
  --width: 46px;
  border-top-color: var(--tint);
}
.letter {
  font: 600 var(--text-6)/1 var(--display);
}
.tile :deep(.now) {
  font: 600 var(--text-6)/1 var(--display);
}
.tile :deep(select) {
  width: auto;
  max-width: 100%;
  min-height: 24px;
  padding-block: 0;
}
</style>
