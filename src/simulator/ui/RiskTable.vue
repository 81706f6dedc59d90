<script setup lang="ts">
import type { FighterForecast } from '@/simulator/rules/forecast'
import MeterBar from '@/ui/kit/MeterBar.vue'
import { nameOf, percent, say, t } from '@/ui/kit/i18n'

/** With `heroes`, those who are none are marked as allies. */
defineProps<{ fighters: FighterForecast[]; heroes?: boolean }>()
</script>

<template>
  <table class="table">
    <thead>
      <tr class="label">
        <th scope="col">{{ t('simulator.figure') }}</th>
        <th scope="col">{{ t('simulator.down') }}</th>
        <th scope="col" class="narrow">{{ t('simulator.dead') }}</th>
        <th v-if="fighters[0]?.meanHpLoss !== undefined" scope="col" class="narrow">
          {{ t('simulator.hpLost') }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="fighter in fighters" :key="fighter.id">
        <td class="name">
          {{ nameOf(fighter) }}
          <span v-if="heroes && !fighter.hero" class="small muted">{{ t('simulator.ally') }}</span>
        </td>
        <td class="risk">
          <div class="row">
            <MeterBar class="grow" :share="fighter.downChance" :tone="fighter.friendly ? 'bad' : 'tint'" />
            <span class="chance strong">{{ percent(fighter.downChance) }}</span>
          </div>
        </td>
        <td class="narrow">{{ percent(fighter.deathChance) }}</td>
        <td v-if="fighter.meanHpLoss !== undefined" class="narrow">
          {{ say(Math.round(fighter.meanHpLoss)) }}
        </td>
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
