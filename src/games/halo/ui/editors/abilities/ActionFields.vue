<script setup lang="ts">
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { ACTION_COSTS, GAIN_RANGE, PERIODS, USES_RANGE } from '@/games/halo/rules/abilities/action'
import { useConditions } from '@/games/halo/ui/editors/choices'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import TextField from '@/ui/kit/TextField.vue'
import LabelledChoice from './LabelledChoice.vue'

defineProps<{ ability: AbilityOf<'action'> }>()
const emit = defineEmits<{ change: [changes: Partial<AbilityOf<'action'>>] }>()
const conditions = useConditions()
</script>

<template>
  <div class="field whole">
    <span class="label">{{ t('halo.ability.field.actionName') }}</span>
    <TextField
      :placeholder="t('halo.ability.field.sameName')"
      :model-value="say(ability.name)"
      :label="t('halo.ability.field.actionName')"
      @update:model-value="emit('change', { name: $event })"
    />
  </div>
  <LabelledNumber
    v-bind="USES_RANGE"
    :model-value="ability.uses"
    :label="t('halo.ability.field.uses')"
    @update:model-value="emit('change', { uses: $event })"
  />
  <LabelledChoice
    :value="ability.per"
    :label="t('halo.ability.field.per')"
    :choices="choicesOf(PERIODS, 'halo.ability.per')"
    @choose="emit('change', { per: $event })"
  />
  <LabelledChoice
    :value="ability.cost"
    :label="t('halo.ability.field.cost')"
    :choices="choicesOf(ACTION_COSTS, 'halo.ability.cost')"
    @choose="emit('change', { cost: $event })"
  />
  <LabelledNumber
    v-bind="GAIN_RANGE"
    :model-value="ability.heals"
    :label="t('halo.ability.field.heals')"
    @update:model-value="emit('change', { heals: $event })"
  />
  <LabelledNumber
    v-bind="GAIN_RANGE"
    :model-value="ability.recharges"
    :label="t('halo.ability.field.recharges')"
    @update:model-value="emit('change', { recharges: $event })"
  />
  <LabelledChoice
    :value="ability.condition"
    :label="t('halo.ability.field.gains')"
    :choices="[{ value: undefined, text: t('halo.ability.field.none') }, ...conditions(ability.condition)]"
    @choose="emit('change', { condition: $event })"
  />
</template>
