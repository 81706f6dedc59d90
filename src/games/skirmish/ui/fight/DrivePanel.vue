<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { fighterOf } from '@/core/fight/fighters'
import { speedRange, planDrive, type Drive } from '@/games/skirmish/rules/fight/movement'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { t } from '@/ui/kit/i18n'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import DistanceField from './DistanceField.vue'
import LabelledChoice from './LabelledChoice.vue'
import LastResult from './LastResult.vue'
import { useTable } from './use-table'

/** Key it by the vehicle. */
const props = defineProps<{ vehicle: SkirmishFighter }>()

const { fight, rules } = useTable()
const driveOn = ({ id, status }: SkirmishFighter): Drive => ({
  id,
  distance: status.speed,
  brakes: false,
  pivots: false,
})
const drive = ref(driveOn(props.vehicle))
const plan = computed(() => planDrive(fight.value, { ...drive.value }, rules.value))
const profile = computed(() => vehicleOf(props.vehicle.sheet))
const forget = (): void => void (drive.value = driveOn(fighterOf(fight.value, props.vehicle.id)))
</script>

<template>
  <form class="stack" @submit.prevent>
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
