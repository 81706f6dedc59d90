<script setup lang="ts">
import { shallowRef } from 'vue'
import { planMission } from '@/games/halo/rules/advancement/plans'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import MissionFields from './MissionFields.vue'
import { nextMission } from './next-mission'

const emit = defineEmits<{ close: [] }>()

const { subject, act } = useSheet()
const mission = shallowRef(nextMission(subject.value))

async function record(): Promise<void> {
  if (await act(planMission(subject.value, mission.value, newId))) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.ledger.addMission')"
    :width="560"
    :submit-label="t('halo.ledger.record')"
    @submit="record"
    @close="emit('close')"
  >
    <MissionFields v-model="mission" :rules="subject.rules" />
  </AppDialog>
</template>
