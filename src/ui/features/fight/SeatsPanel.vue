<script setup lang="ts">
import { computed } from 'vue'
import type { Fighter } from '@/core/fight/fight'
import { areEnemies } from '@/core/fight/fighters'
import { SEAT_ROLES, type Seat, type SeatRole } from '@/core/fight/seat'
import { occupantsOf, type SeatCounts } from '@/core/fight/seats'
import { msg } from '@/core/i18n/message'
import { nameOf, say, t } from '@/ui/kit/i18n'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import { useFight } from './context'

/** Free seating. `seats` has each vehicle's by its id, and whoever is not in it can take one. */
const props = defineProps<{ seats: ReadonlyMap<string, SeatCounts> }>()
defineEmits<{ change: [seat: Seat, leavingId: string | null, comingId: string | null] }>()
defineSlots<{ default?(props: { id: string }): unknown }>()

const { fight } = useFight()

/** Those taken, then one free seat of the kind while there is any. */
function holders(vehicleId: string, role: SeatRole, count: number): (string | null)[] {
  const ids = occupantsOf(fight.value, vehicleId, role).map(({ id }) => id)
  return ids.length < count ? [...ids, null] : ids
}

function choicesFor(vehicle: Fighter): Choice<string | null>[] {
  const rank = (it: Fighter): number => Number(areEnemies(fight.value, vehicle, it))
  const people = fight.value.fighters
    .filter(({ id }) => !props.seats.has(id))
    .sort((a, b) => rank(a) - rank(b))
  return [
    { value: null, text: t('fight.seat.free') },
    ...people.map((it) => ({ value: it.id, text: nameOf(it) })),
  ]
}

const vehicles = computed(() =>
  fight.value.fighters.flatMap((vehicle) => {
    const counts = props.seats.get(vehicle.id)
    const rows = SEAT_ROLES.flatMap((role) =>
      holders(vehicle.id, role, counts?.[role] ?? 0).map((holderId, index) => ({
        ...{ holderId, key: `${role} ${index}`, role: msg(`fight.seat.${role}`) },
        seat: { vehicleId: vehicle.id, role },
      })),
    )
    return rows.length > 0
      ? { id: vehicle.id, name: nameOf(vehicle), choices: choicesFor(vehicle), rows }
      : []
  }),
)
</script>

<template>
  <PanelBox v-if="vehicles.length > 0" :title="t('fight.seats')">
    <div
      v-for="{ id, name, choices, rows } in vehicles"
      :key="id"
      class="vehicle"
      role="group"
      :aria-label="name"
    >
      <div class="stack tight">
        <p class="strong truncate">{{ name }}</p>
        <slot :id="id" />
      </div>
      <div class="seats">
        <label v-for="{ key, role, seat, holderId } in rows" :key="key" class="field">
          <span class="label">{{ say(role) }}</span>
          <SelectField
            :model-value="holderId"
            :label="t('fight.seat.in', { name, role })"
            :choices="choices"
            @update:model-value="$emit('change', seat, holderId, $event)"
          />
        </label>
      </div>
    </div>
  </PanelBox>
</template>

<style scoped>
.vehicle {
  display: grid;
  grid-template-columns: 150px minmax(0, 1fr);
  gap: var(--space-4);
}
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  gap: var(--space-3);
}
</style>
