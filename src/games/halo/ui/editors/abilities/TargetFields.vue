<script setup lang="ts">
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { BONUS_TARGETS } from '@/games/halo/rules/abilities/bonus'
import { SECOND_DICE } from '@/games/halo/rules/abilities/reroll'
import { EFFECT_RANGE, EFFECT_TARGETS, ROLLED_TARGETS } from '@/games/halo/rules/effect'
import { useSubjects } from '@/games/halo/ui/editors/choices'
import { choicesOf, t } from '@/ui/kit/i18n'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import LabelledChoice from './LabelledChoice.vue'

defineProps<{ ability: AbilityOf<'bonus' | 'reroll'> }>()
const emit = defineEmits<{ change: [changes: Partial<AbilityOf<'bonus' | 'reroll'>>] }>()
const subjectsOf = useSubjects()
</script>

<template>
  <LabelledChoice
    :value="ability.target"
    :label="t('halo.effect.target')"
    :choices="
      choicesOf(ability.kind === 'bonus' ? BONUS_TARGETS : ROLLED_TARGETS, 'halo.effect').filter(
        ({ value }) => !EFFECT_TARGETS[value] || subjectsOf(value).length > 0,
      )
    "
    @choose="emit('change', { target: $event, of: subjectsOf($event)[0]?.value })"
  />
  <LabelledChoice
    v-if="EFFECT_TARGETS[ability.target]"
    :value="ability.of"
    :label="t('halo.effect.subject')"
    :choices="subjectsOf(ability.target)"
    @choose="emit('change', { of: $event })"
  />
  <LabelledNumber
    v-if="ability.kind === 'bonus'"
    v-bind="EFFECT_RANGE"
    :model-value="ability.amount"
    :label="t('adjust.amount')"
    @update:model-value="emit('change', { amount: $event })"
  />
  <LabelledChoice
    v-else
    :value="ability.on"
    :label="t('halo.ability.field.secondDie')"
    :choices="choicesOf(SECOND_DICE, 'halo.ability.reroll')"
    @choose="emit('change', { on: $event })"
  />
</template>
