<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { fighterOf } from '@/core/fight/fighters'
import { placeOf } from '@/core/map/placement'
import { speedRange, plainDrive, planDrive } from '@/games/skirmish/rules/fight/movement'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { t } from '@/ui/kit/i18n'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import DistanceField from './DistanceField.vue'
import { shareDraft } from './drafts'
import LabelledChoice from './LabelledChoice.vue'
import LastResult from './LastResult.vue'
import { useTable } from './use-table'

/** Key it by the vehicle. */
const props = defineProps<{ vehicle: SkirmishFighter }>()

const { fight, rules } = useTable()
const drive = ref(plainDrive(props.vehicle))
const plan = computed(() => planDrive(fight.value, { ...drive.value }, rules.value))
const profile = computed(() => vehicleOf(props.vehicle.sheet))
const forget = (): void => void (drive.value = plainDrive(fighterOf(fight.value, props.vehicle.id)))
shareDraft('drive', () => ({ ...drive.value }))
</script>

<template>
  <form class="stack" @submit.prevent>
    <p v-if="placeOf(fight, vehicle)" class="muted small">{{ t('skirmish.map.hint.drive') }}</p>
    <div class="row wrap end">
      <LabelledChoice
        v-model="drive.brakes"
        segmented
        :label="t('skirmish.move.attitude')"
        :values="[false, true]"
        :words="(brakes) => msg(brakes ? 'skirmish.move.brake' : 'skirmish.manoeuvre.move')"
      />
      <DistanceField v-model="drive.distance" />
      <label v-if="profile?.tracked" class="check"
        ><input v-model="drive.pivots" type="checkbox" />{{ t('skirmish.move.pivots') }}</label
      >
    </div>
    <p>{{ t('skirmish.move.speedRange', { speed: vehicle.status.speed, ...speedRange(vehicle) }) }}</p>
    <PlanView :plan="plan" no-die :label="t('skirmish.move.go')" :icon="Gauge" @played="forget">
      <template #result><LastResult :ids="[vehicle.id]" /></template>
    </PlanView>
  </form>
</template>
