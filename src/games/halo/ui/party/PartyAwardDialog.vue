<script setup lang="ts">
import { computed, reactive } from 'vue'
import { msg } from '@/core/i18n/message'
import { planAward } from '@/games/halo/rules/advancement/plans'
import { usePartyAct } from '@/ui/features/character/party-act'
import AppDialog from '@/ui/kit/AppDialog.vue'
import AwardFields from '@/games/halo/ui/progress/AwardFields.vue'
import { today } from '@/formats/today'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import EffectsPreview from './EffectsPreview.vue'
import { planForAll, type Member } from './use-party'

const props = defineProps<{ members: Member[] }>()
const emit = defineEmits<{ close: [] }>()

const award = reactive({ date: today(), title: '', amount: 25 })
const act = usePartyAct('halo')
const plan = computed(() =>
  planForAll(msg('halo.ledger.award'), props.members, ({ sheet }) => planAward(sheet, { ...award }, newId)),
)

async function confirm(): Promise<void> {
  if (await act(plan.value)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.ledger.addAward')"
    :width="560"
    :submit-label="t('halo.ledger.record')"
    @submit="confirm"
    @close="emit('close')"
  >
    <AwardFields v-model:title="award.title" v-model:amount="award.amount" v-model:date="award.date" />
    <EffectsPreview :members="members" :plan="plan" />
  </AppDialog>
</template>
