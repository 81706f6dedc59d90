<script setup lang="ts">
import { computed } from 'vue'
import { fighterOf, withStatus } from '@/core/fight/fighters'
import type { Seat } from '@/core/fight/seat'
import { msg } from '@/core/i18n/message'
import { putOut, takeSeat } from '@/games/halo/rules/fight/vehicles/boarding'
import { seatsOf } from '@/games/halo/rules/fight/vehicles/crew'
import { isVehicle } from '@/games/halo/rules/machines'
import { t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import SeatsPanel from '@/ui/features/fight/SeatsPanel.vue'
import { useArena } from '@/games/halo/ui/fight/arena'

const { fight, edit } = useFight('halo')
const arena = useArena()

const seats = computed(
  () =>
    new Map(
      fight.value.fighters
        .filter(({ sheet }) => isVehicle(sheet))
        .map(({ id, sheet }) => [id, seatsOf(sheet)]),
    ),
)
const hasStockCrew = (id: string): boolean => fighterOf(fight.value, id).status.stockCrew

function change(seat: Seat, leavingId: string | null, comingId: string | null): void {
  const freed = leavingId ? putOut(fight.value, leavingId) : fight.value
  edit(msg('fight.seats'), comingId ? takeSeat(freed, comingId, seat, arena.value.rules) : freed)
}
</script>

<template>
  <SeatsPanel v-slot="{ id }" :seats="seats" @change="change">
    <label class="check small" :title="t('halo.vehicle.stockCrewHint')">
      <input
        type="checkbox"
        :checked="hasStockCrew(id)"
        @change="edit(msg('halo.vehicle.stockCrew'), withStatus(fight, id, { stockCrew: !hasStockCrew(id) }))"
      />
      {{ t('halo.vehicle.stockCrew') }}
    </label>
  </SeatsPanel>
</template>
