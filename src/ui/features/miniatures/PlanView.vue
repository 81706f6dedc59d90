<script setup lang="ts">
import { Check, Dices } from '@lucide/vue'
import { computed, ref, type Component } from 'vue'
import type { FightPlan } from '@/core/fight/fight'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { useFight } from '@/ui/features/fight/context'
import { say, t } from '@/ui/kit/i18n'
import { usePreferences } from '@/ui/features/workspace/preferences'
import OddsBar from './OddsBar.vue'
import ReminderNote from './ReminderNote.vue'
import UnmetList from './UnmetList.vue'

/**
 * An action's numbers, odds and button. Slots: `numbers` beside its own, `reading` under them, `beside` its button,
 * `result` under that, and the default one for what the user states, above the reminders so that a new one does not
 * move the ticks. In a form, Enter presses the button.
 */
const props = defineProps<{ plan: FightPlan; noDie?: boolean; label?: string; icon?: Component }>()
const emit = defineEmits<{ played: [] }>()

const { act } = useFight()
const preferences = usePreferences()
const overruled = ref(false)
const barred = computed(
  () => props.plan.problem !== null || (props.plan.unmet.length > 0 && !overruled.value),
)

async function go(): Promise<void> {
  if (!(await act(props.plan, overruled.value))) return
  overruled.value = false
  emit('played')
}
</script>

<template>
  <div class="plan stack tight">
    <div v-if="plan.numbers.length > 0" class="numbers row wrap">
      <p v-for="(number, index) in plan.numbers" :key="index">
        <span class="label truncate" :title="say(number.label)">{{ say(number.label) }}</span>
        <ExplainedNumber v-slot="{ shown }" class="numeral" :explained="number" :modifier="number.signed">
          {{ number.prefix }} {{ shown }}
        </ExplainedNumber>
      </p>
      <slot name="numbers" />
    </div>
    <slot name="reading" />
    <OddsBar v-if="plan.odds.length > 0" :outcomes="plan.odds" />
    <UnmetList v-model="overruled" :unmet="plan.unmet" />
    <div class="row wrap">
      <button class="button primary" :disabled="barred" @click="go">
        <component :is="icon ?? (noDie ? Check : Dices)" />{{
          label ?? t(noDie ? 'board.apply' : 'board.roll')
        }}
      </button>
      <label v-if="!noDie" class="check small muted" :title="t('log.realDiceDetail')">
        <input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('log.realDice') }}
      </label>
      <slot name="beside" />
      <p v-if="plan.problem" class="problem warn small" role="status">{{ say(plan.problem) }}</p>
    </div>
    <slot name="result" />
  </div>
  <slot />
  <div v-if="plan.reminders.length > 0" class="stack tight">
    <ReminderNote v-for="({ message, source }, index) in plan.reminders" :key="index" :source="source">
      {{ say(message) }}
    </ReminderNote>
  </div>
</template>

<style scoped>
.plan {
  gap: var(--space-4);
  padding: 10px 12px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.numbers {
  gap: var(--space-2) var(--space-7);
}
.numbers > :deep(p) {
  display: grid;
  justify-items: start;
  max-width: 160px;
}
.numbers :deep(.label) {
  max-width: 100%;
}
.numbers :deep(.numeral) {
  font-size: var(--text-8);
  line-height: 1.1;
}
.problem {
  flex: 1 1 200px;
}
</style>
