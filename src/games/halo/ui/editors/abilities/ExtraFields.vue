<script setup lang="ts">
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { EXTRA_RANGE, EXTRAS } from '@/games/halo/rules/abilities/extra'
import { choicesOf, t } from '@/ui/kit/i18n'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import LabelledChoice from './LabelledChoice.vue'

defineProps<{ ability: AbilityOf<'extra'> }>()
const emit = defineEmits<{ change: [changes: Partial<AbilityOf<'extra'>>] }>()
</script>

<template>
  <LabelledChoice
    :value="ability.what"
    :label="t('halo.ability.field.extra')"
    :choices="choicesOf(EXTRAS, 'halo.ability.extra')"
    @choose="emit('change', { what: $event })"
  />
  <LabelledNumber
    v-bind="EXTRA_RANGE"
    :model-value="ability.count"
    :label="t('halo.ability.field.count')"
    @update:model-value="emit('change', { count: $event })"
  />
</template>
