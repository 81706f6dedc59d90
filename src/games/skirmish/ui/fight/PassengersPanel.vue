<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@/core/fight/seat'
import { msg } from '@/core/i18n/message'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import { putOut, seatsOf, takeSeat } from '@/games/skirmish/rules/fight/passengers'
import SeatsPanel from '@/ui/features/fight/SeatsPanel.vue'
import { useTable } from './use-table'

const { fight, edit } = useTable()
const seats = computed(
  () => new Map(fight.value.fighters.filter(isVehicle).map((it) => [it.id, seatsOf(it)])),
)

function change({ vehicleId }: Seat, leavingId: string | null, comingId: string | null): void {
  const freed = leavingId ? putOut(fight.value, leavingId) : fight.value
  edit(msg('fight.seats'), comingId ? takeSeat(freed, comingId, vehicleId) : freed)
}
</script>

<template>
  <SeatsPanel :seats="seats" @change="change" />
</template>
