<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { driveOf } from '@/games/skirmish/rules/figures'
import { resolveDrive, speedRange, unmetForDrive, type Drive } from '@/games/skirmish/rules/fight/movement'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { nameOf, t } from '@/ui/kit/i18n'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import UnmetList from '@/ui/features/miniatures/UnmetList.vue'
import DistanceField from './DistanceField.vue'
import FigureReadout from './FigureReadout.vue'
import LabelledChoice from './LabelledChoice.vue'
import LastResult from './LastResult.vue'
import { useTable } from './use-table'

/** Key it by the vehicle. */
const props = defineProps<{ vehicle: SkirmishFighter }>()

const { fight, rules, apply } = useTable()
const drive = reactive<Drive>({
  id: props.vehicle.id,
  distance: props.vehicle.status.speed,
  brakes: false,
  pivots: false,
})
const overruled = ref(false)
const unmet = computed(() => unmetForDrive(fight.value, drive, rules.value))
const profile = computed(() => vehicleOf(props.vehicle.sheet))

function go(): void {
  const label = msg('history.edit', { what: msg('skirmish.phase.movement'), name: nameOf(props.vehicle) })
  apply(label, resolveDrive(fight.value, drive, rules.value, overruled.value))
  overruled.value = false
}
</script>

<template>
  <form class="stack" @submit.prevent="go">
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
    <div class="figures">
      <FigureReadout :explained="driveOf(vehicle.sheet, 'speed')" />
      <FigureReadout :explained="driveOf(vehicle.sheet, 'acceleration')" />
    </div>
    <p>{{ t('skirmish.move.speedRange', { speed: vehicle.status.speed, ...speedRange(vehicle) }) }}</p>
    <UnmetList v-model="overruled" :unmet="unmet" />
    <div>
      <button class="button primary" :disabled="unmet.length > 0 && !overruled">
        <Gauge />{{ t('skirmish.move.go') }}
      </button>
    </div>
    <LastResult :ids="[vehicle.id]" />
    <ReminderNote v-if="vehicle.status.stress !== 0" source="book:Moral">{{
      t(`skirmish.stress.${vehicle.status.stress}.detail`)
    }}</ReminderNote>
    <ReminderNote source="book:Séquence">{{
      t('skirmish.reminder.steering', { limit: rules.tables['vehicle.pivotSpeed'].value })
    }}</ReminderNote>
    <ReminderNote v-if="profile?.turret" source="book:Séquence">
      {{
        t(vehicle.sheet.state.turret === 'working' ? 'skirmish.reminder.turret' : 'skirmish.reminder.jammed')
      }}
    </ReminderNote>
  </form>
</template>
