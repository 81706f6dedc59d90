<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Label } from '@/core/i18n/message'
import { say, t } from '@/ui/kit/i18n'
import { usePreferences } from '@/ui/features/workspace/preferences'

/** On `roll`, call `useFight().play`, which asks for each die when "real dice" is ticked. */
defineProps<{
  label: string
  disabled?: boolean
  /** Why the input is impossible. It is shown, and nothing can be rolled. */
  problem?: Label | null
}>()
defineEmits<{ roll: [] }>()
const preferences = usePreferences()
</script>

<template>
  <div class="row wrap">
    <button type="button" class="button primary" :disabled="disabled || !!problem" @click="$emit('roll')">
      <Dices />{{ label }}
    </button>
    <label class="check small muted" :title="t('log.realDiceDetail')">
      <input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('log.realDice') }}
    </label>
    <slot />
    <p v-if="problem" class="problem warn small" role="status">{{ say(problem) }}</p>
  </div>
</template>

<style scoped>
.problem {
  flex: 1 1 200px;
}
</style>
