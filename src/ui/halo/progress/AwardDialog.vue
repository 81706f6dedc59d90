<script setup lang="ts">
import { reactive } from 'vue'
import { msg } from '@/rules/core/message'
import { recordAward } from '@/rules/halo/advancement/ledger'
import { AWARD_RANGE } from '@/rules/halo/advancement/lines'
import AppDialog from '@/ui/components/AppDialog.vue'
import NumberField from '@/ui/components/NumberField.vue'
import { useSheet } from '@/ui/halo/use-sheet'
import { t } from '@/ui/i18n'
import { newId } from '@/ui/ids'
import DateField from './DateField.vue'
import TitleField from './TitleField.vue'
import { today } from './today'

const emit = defineEmits<{ close: [] }>()

const { sheet, change } = useSheet()
const award = reactive({ date: today(), title: '', amount: 25 })

function record(): void {
  change(msg('halo.ledger.award'), recordAward(sheet.value, award, newId()))
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.ledger.addAward')"
    :width="560"
    :submit-label="t('halo.ledger.record')"
    @submit="record"
    @close="emit('close')"
  >
    <div class="row">
      <TitleField v-model="award.title" :label="t('halo.ledger.reason')" />
      <div class="field">
        <span class="label">{{ t('halo.ledger.amount') }}</span>
        <NumberField v-model="award.amount" v-bind="AWARD_RANGE" :label="t('halo.ledger.amount')" />
      </div>
      <DateField v-model="award.date" />
    </div>
  </AppDialog>
</template>
