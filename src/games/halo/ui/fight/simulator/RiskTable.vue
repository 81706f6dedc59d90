<script setup lang="ts">
import type { FighterForecast } from '@/games/halo/rules/fight/simulator/forecast'
import MeterBar from '@/ui/kit/MeterBar.vue'
import { nameOf, percent, say, t } from '@/ui/kit/i18n'

defineProps<{ fighters: FighterForecast[] }>()
</script>

<template>
  <table class="table">
    <thead>
      <tr class="label">
        <th scope="col">{{ t('halo.simulator.figure') }}</th>
        <th scope="col">{{ t('halo.simulator.down') }}</th>
        <th scope="col" class="narrow">{{ t('halo.simulator.dead') }}</th>
        <th scope="col" class="narrow">{{ t('halo.simulator.hpLost') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="fighter in fighters" :key="fighter.id">
        <td class="name">
          {{ nameOf(fighter) }}
          <span v-if="fighter.friendly && !fighter.hero" class="small muted">{{
            t('halo.simulator.ally')
          }}</span>
        </td>
        <td class="risk">
          <div class="row">
            <MeterBar class="grow" :share="fighter.downChance" :tone="fighter.friendly ? 'bad' : 'tint'" />
            <span class="chance strong">{{ percent(fighter.downChance) }}</span>
          </div>
        </td>
        <td class="narrow">{{ percent(fighter.deathChance) }}</td>
        <td class="narrow">{{ say(Math.round(fighter.meanHpLoss)) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  font-size: var(--text-3);
  font-variant-numeric: tabular-nums;
}
.name {
  overflow-wrap: anywhere;
}
.risk {
  width: 38%;
}
.chance {
  min-width: 38px;
  text-align: end;
  white-space: nowrap;
}
</style>
