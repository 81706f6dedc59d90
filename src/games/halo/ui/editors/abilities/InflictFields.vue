<script setup lang="ts">
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { INFLICTS_ON, RESIST_RANGE } from '@/games/halo/rules/abilities/inflict'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { useConditions } from '@/games/halo/ui/editors/choices'
import { choicesOf, t } from '@/ui/kit/i18n'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import LabelledChoice from './LabelledChoice.vue'

defineProps<{ ability: AbilityOf<'inflict'> }>()
const emit = defineEmits<{ change: [changes: Partial<AbilityOf<'inflict'>>] }>()
const conditions = useConditions()
const FIRST_DIFFICULTY = 15
</script>

<template>
  <LabelledChoice
    :value="ability.on"
    :label="t('halo.ability.field.on')"
    :choices="choicesOf(INFLICTS_ON, 'halo.ability.inflict')"
    @choose="emit('change', { on: $event })"
  />
  <LabelledChoice
    :value="ability.condition"
    :label="t('halo.kind.condition')"
    :choices="conditions(ability.condition)"
    @choose="emit('change', { condition: $event })"
  />
  <LabelledChoice
    :value="ability.resist?.characteristic"
    :label="t('halo.ability.field.resist')"
    :choices="[
      { value: undefined, text: t('halo.ability.field.none') },
      ...choicesOf(CHARACTERISTICS, 'halo.characteristic'),
    ]"
    @choose="
      emit('change', {
        resist: $event && { difficulty: FIRST_DIFFICULTY, ...ability.resist, characteristic: $event },
      })
    "
  />
  <LabelledNumber
    v-if="ability.resist"
    v-bind="RESIST_RANGE"
    :model-value="ability.resist.difficulty"
    :label="t('halo.ability.field.difficulty')"
    @update:model-value="emit('change', { resist: { ...ability.resist, difficulty: $event } })"
  />
</template>
