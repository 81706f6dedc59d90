<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, ref } from 'vue'
import { carryOut, type Plan } from '@/games/cry-havoc/rules/fight/plan'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { useFight } from '@/ui/features/fight/context'
import { say } from '@/ui/kit/i18n'
import OddsBar from '@/ui/features/miniatures/OddsBar.vue'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import RollButton from '@/ui/features/miniatures/RollButton.vue'
import UnmetList from '@/ui/features/miniatures/UnmetList.vue'
import { w } from './wording'

/**
 * An action's numbers, odds and button. Slots: `numbers` beside its own, `reading` under them, `beside` its button,
 * and the default one for what the user states, above the reminders so that a new one does not move the ticks.
 */
const props = defineProps<{ plan: Plan; noDie?: boolean }>()
const emit = defineEmits<{ played: [] }>()

const { fight, play } = useFight('cry-havoc')
const overruled = ref(false)
const barred = computed(
  () => props.plan.problem !== null || (props.plan.unmet.length > 0 && !overruled.value),
)

async function go(): Promise<void> {
  const { steps } = fight.value
  await play(props.plan.title, carryOut(props.plan, overruled.value))
  if (fight.value.steps === steps) return
  overruled.value = false
  emit('played')
}
</script>

<template>
  <div class="plan stack tight">
    <div v-if="plan.numbers.length > 0" class="numbers row wrap">
      <p v-for="(number, index) in plan.numbers" :key="index">
        <span class="label truncate">{{ say(number.label) }}</span>
        <ExplainedNumber class="numeral" :explained="number" :modifier="number.signed" />
      </p>
      <slot name="numbers" />
    </div>
    <slot name="reading" />
    <OddsBar v-if="plan.odds.length > 0" :outcomes="plan.odds" />
    <UnmetList v-model="overruled" :unmet="plan.unmet" />
    <div v-if="noDie" class="row wrap">
      <button class="button primary" :disabled="barred" @click="go"><Check />{{ w('screen.apply') }}</button>
      <slot name="beside" />
      <p v-if="plan.problem" class="warn small" role="status">{{ say(plan.problem) }}</p>
    </div>
    <RollButton v-else :label="w('screen.roll')" :disabled="barred" :problem="plan.problem" @roll="go">
      <slot name="beside" />
    </RollButton>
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
</style>
