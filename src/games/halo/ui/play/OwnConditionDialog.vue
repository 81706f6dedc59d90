<script setup lang="ts">
import { reactive } from 'vue'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { ownCondition } from '@/games/halo/rules/play/conditions'
import AppDialog from '@/ui/kit/AppDialog.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { ROUNDS_RANGE, useAilments } from './ailments'
import { MODIFIER_RANGE } from './situation'

const emit = defineEmits<{ close: [] }>()

const { add } = useAilments()
const own = reactive({ name: '', modifier: -2, rounds: 3 })

function submit(): void {
  add(ownCondition(own.name.trim() || t('halo.kind.condition'), own.modifier, own.rounds, newId))
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.kind.condition')"
    :width="420"
    :submit-label="t('common.add')"
    @submit="submit"
    @close="emit('close')"
  >
    <label class="field">
      <span class="label">{{ t('halo.field.name') }}</span>
      <input v-model="own.name" class="input" autofocus :maxlength="MAX_NAME_LENGTH" />
    </label>
    <div class="row end">
      <LabelledNumber v-model="own.modifier" v-bind="MODIFIER_RANGE" :label="t('halo.effect.test')" />
      <LabelledNumber v-model="own.rounds" v-bind="ROUNDS_RANGE" :label="t('halo.field.rounds')" />
    </div>
  </AppDialog>
</template>
