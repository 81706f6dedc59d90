<script setup lang="ts">
import { reactive } from 'vue'
import { planAward } from '@/games/halo/rules/advancement/plans'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import AwardFields from './AwardFields.vue'
import { today } from '@/formats/today'

const emit = defineEmits<{ close: [] }>()

const { sheet, act } = useSheet()
const award = reactive({ date: today(), title: '', amount: 25 })

async function record(): Promise<void> {
  if (await act(planAward(sheet.value, award, newId))) emit('close')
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
    <AwardFields v-model:title="award.title" v-model:amount="award.amount" v-model:date="award.date" />
  </AppDialog>
</template>
