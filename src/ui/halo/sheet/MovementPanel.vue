<script setup lang="ts">
import { actionsLost } from '@/rules/halo/handicaps'
import { distance } from '@/rules/halo/movement'
import { SPEEDS } from '@/rules/halo/vocabulary'
import ExplainedNumber from '@/ui/components/ExplainedNumber.vue'
import FigureCell from '@/ui/components/FigureCell.vue'
import PanelBox from '@/ui/components/PanelBox.vue'
import { useSheet } from '@/ui/halo/use-sheet'
import { t } from '@/ui/i18n'

const { sheet, subject } = useSheet()
</script>

<template>
  <PanelBox :title="t('halo.section.movement')">
    <div class="figures">
      <FigureCell v-for="speed in SPEEDS" :key="speed" :label="t(`halo.speed.${speed}`)">
        <ExplainedNumber v-slot="{ shown }" :explained="distance(subject, speed)"
          >{{ shown }} m</ExplainedNumber
        >
      </FigureCell>
    </div>
    <p v-if="actionsLost(sheet) > 0" class="notice">{{ t('halo.actionLost') }}</p>
  </PanelBox>
</template>
