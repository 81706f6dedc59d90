<script setup lang="ts">
import { AWARD_RANGE } from '@/games/halo/rules/advancement/lines'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'
import DateField from './DateField.vue'
import TitleField from './TitleField.vue'

const title = defineModel<string>('title', { required: true })
const amount = defineModel<number>('amount', { required: true })
const date = defineModel<string>('date', { required: true })
</script>

<template>
  <div class="row">
    <TitleField v-model="title" :label="t('halo.ledger.reason')" />
    <div class="field">
      <span class="label">{{ t('halo.ledger.amount') }}</span>
      <NumberField v-model="amount" v-bind="AWARD_RANGE" :label="t('halo.ledger.amount')" />
    </div>
    <DateField v-model="date" />
  </div>
</template>
