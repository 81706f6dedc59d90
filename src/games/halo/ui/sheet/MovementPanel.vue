<script setup lang="ts">
import { computed } from 'vue'
import { actionsLost } from '@/games/halo/rules/handicaps'
import { distance } from '@/games/halo/rules/movement'
import { SPEEDS } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { stable } from '@/ui/kit/stable'

const { sheet, subject } = useSheet()
const speeds = stable(() => SPEEDS.map((speed) => ({ speed, reach: distance(subject.value, speed) })))
const isSlowed = computed(() => actionsLost(sheet.value) > 0)
</script>

<template>
  <PanelBox :title="t('halo.section.movement')">
    <div class="figures">
      <FigureCell v-for="{ speed, reach } in speeds" :key="speed" :label="t(`halo.speed.${speed}`)">
        <ExplainedNumber unit="m" :explained="reach" />
      </FigureCell>
    </div>
    <p v-if="isSlowed" class="notice">{{ t('halo.actionLost') }}</p>
  </PanelBox>
</template>
