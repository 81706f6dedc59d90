<script setup lang="ts">
import { computed } from 'vue'
import { occupantsOf } from '@/core/fight/seats'
import { isGone } from '@/games/skirmish/rules/fight/figures'
import { planAbandon } from '@/games/skirmish/rules/fight/vehicle-damage'
import { crewOf } from '@/games/skirmish/rules/sheet'
import { nameOf, t } from '@/ui/kit/i18n'
import { useTable } from './use-table'

const { fight, act } = useTable()
const manned = computed(() =>
  fight.value.fighters.filter(
    (it) =>
      it.sheet.state.fire === 'burning' &&
      !it.status.withdrawn &&
      !isGone(it) &&
      (crewOf(it.sheet).some(({ condition }) => condition !== 'dead') ||
        !occupantsOf(fight.value, it.id).every(isGone)),
  ),
)
</script>

<template>
  <div
    v-for="vehicle in manned"
    :key="vehicle.id"
    class="notice danger"
    role="group"
    :aria-label="nameOf(vehicle)"
  >
    <span class="grow">{{ t('skirmish.fight.crewAboard', { name: nameOf(vehicle) }) }}</span>
    <button class="button compact" @click="act(planAbandon(fight, vehicle.id))">
      {{ t('skirmish.fight.abandon') }}
    </button>
  </div>
</template>
