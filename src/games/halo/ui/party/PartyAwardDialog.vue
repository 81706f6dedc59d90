<script setup lang="ts">
import { computed, reactive } from 'vue'
import { msg } from '@/core/i18n/message'
import { recordAward } from '@/games/halo/rules/advancement/ledger'
import AppDialog from '@/ui/kit/AppDialog.vue'
import AwardFields from '@/games/halo/ui/progress/AwardFields.vue'
import { today } from '@/formats/today'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import EffectsPreview from './EffectsPreview.vue'
import { applyToParty, type Effect, type Member } from './use-party'

const props = defineProps<{ members: Member[] }>()
const emit = defineEmits<{ close: [] }>()

const award = reactive({ date: today(), title: '', amount: 25 })
const effects = computed(() =>
  props.members.map((member): Effect => ({ member, sheet: recordAward(member.sheet, award, newId()) })),
)

function confirm(): void {
  applyToParty(msg('halo.ledger.award'), effects.value)
  emit('close')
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
    <EffectsPreview :effects="effects" />
  </AppDialog>
</template>
