<script setup lang="ts">
import { soak } from '@/games/halo/rules/armor'
import { isVehicle } from '@/games/halo/rules/machines'
import { traitsOf } from '@/games/halo/rules/modifiers'
import { seats } from '@/games/halo/rules/pools'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, t } from '@/ui/kit/i18n'
import { seatsOf } from '@/games/halo/rules/fight/vehicles/crew'
import { explainSeatCover } from '@/games/halo/rules/fight/vehicles/shelter'
import { SEAT_ROLES } from '@/core/fight/seat'
import { msg } from '@/core/i18n/message'
import { computed } from 'vue'

const { sheet, subject } = useSheet()
const roles = computed(() => {
  const counts = seatsOf(sheet.value)
  return SEAT_ROLES.filter((it) => counts[it] > 0).map((it) =>
    msg('halo.block.counted', { name: msg(`fight.seat.${it}`), count: counts[it] }),
  )
})
</script>

<template>
  <PanelBox :title="t(isVehicle(sheet) ? 'halo.machine.vehicle' : 'halo.machine')">
    <template #actions>
      <span v-for="trait in traitsOf(sheet)" :key="trait" class="tag">{{ t(`halo.trait.${trait}`) }}</span>
    </template>
    <div class="figures">
      <FigureCell v-if="isVehicle(sheet)" :label="t('halo.field.seats')">
        <ExplainedNumber :explained="seats(sheet)" />
      </FigureCell>
      <FigureCell v-if="isVehicle(sheet)" :label="t('halo.vehicle.seatCover')">
        <ExplainedNumber :explained="explainSeatCover(subject)" modifier />
      </FigureCell>
      <FigureCell :label="t('halo.soak')"><ExplainedNumber :explained="soak(sheet)" /></FigureCell>
    </div>
    <p v-if="roles.length > 0" class="small strong">{{ dotted(roles) }}</p>
    <p v-if="traitsOf(sheet).includes('armored')" class="small">{{ t('halo.machine.armored') }}</p>
    <p class="small">{{ t('halo.machine.rules') }}</p>
  </PanelBox>
</template>
