<script setup lang="ts">
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { RESISTANCE_LEVELS } from '@/games/halo/rules/abilities/resistance'
import { DAMAGE_TYPES } from '@/games/halo/rules/vocabulary'
import { useConditions } from '@/games/halo/ui/editors/choices'
import { choicesOf, t } from '@/ui/kit/i18n'
import LabelledChoice from './LabelledChoice.vue'

defineProps<{ ability: AbilityOf<'resistance'> }>()
const emit = defineEmits<{ change: [changes: Partial<AbilityOf<'resistance'>>] }>()
const conditions = useConditions()
</script>

<template>
  <LabelledChoice
    :value="ability.level"
    :label="t('halo.ability.field.level')"
    :choices="choicesOf(RESISTANCE_LEVELS, 'halo.ability.level')"
    @choose="emit('change', { level: $event })"
  />
  <LabelledChoice
    :value="ability.damageType !== undefined"
    :label="t('halo.ability.field.against')"
    :choices="[
      { value: true, text: t('halo.ability.field.damageType') },
      { value: false, text: t('halo.kind.condition') },
    ]"
    @choose="
      emit(
        'change',
        $event
          ? { damageType: 'ballistic', condition: undefined }
          : { damageType: undefined, condition: conditions('dazed')[0]?.value },
      )
    "
  />
  <LabelledChoice
    v-if="ability.damageType"
    :value="ability.damageType"
    :label="t('halo.ability.field.damageType')"
    :choices="choicesOf(DAMAGE_TYPES, 'halo.damageType')"
    @choose="emit('change', { damageType: $event })"
  />
  <LabelledChoice
    v-else
    :value="ability.condition"
    :label="t('halo.kind.condition')"
    :choices="conditions(ability.condition)"
    @choose="emit('change', { condition: $event })"
  />
</template>
