<script setup lang="ts">
import type { AbilityOf } from '@/games/halo/rules/abilities/ability'
import { MAX_DESCRIPTION_LENGTH } from '@/core/catalogue/fields'
import { say, t } from '@/ui/kit/i18n'
import TextField from '@/ui/kit/TextField.vue'

defineProps<{ ability: AbilityOf<'rule'> }>()
const emit = defineEmits<{ change: [changes: Partial<AbilityOf<'rule'>>] }>()
</script>

<template>
  <div class="field whole">
    <span class="label">{{ t('halo.ability.field.ruleName') }}</span>
    <TextField
      required
      :model-value="say(ability.name)"
      :label="t('halo.ability.field.ruleName')"
      @update:model-value="emit('change', { name: $event })"
    />
  </div>
  <div class="field whole">
    <span class="label">{{ t('halo.ability.field.text') }}</span>
    <TextField
      multiline
      :max-length="MAX_DESCRIPTION_LENGTH"
      :model-value="say(ability.text)"
      :label="t('halo.ability.field.text')"
      @update:model-value="emit('change', { text: $event })"
    />
  </div>
</template>
