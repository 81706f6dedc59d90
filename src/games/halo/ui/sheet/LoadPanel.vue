<script setup lang="ts">
import { computed } from 'vue'
import { armorCategory, soak } from '@/games/halo/rules/armor'
import { carriedWeight, isOverloaded, loadLimit } from '@/games/halo/rules/load'
import { loadLimitsOf } from '@/games/halo/rules/machines'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'

const { sheet, subject } = useSheet()
const weight = computed(() => carriedWeight(sheet.value))
const overloaded = computed(() => isOverloaded(subject.value))
</script>

<template>
  <div class="columns">
    <PanelBox :title="t('halo.section.load')">
      <template v-if="overloaded" #actions
        ><span class="tag bad">{{ t('halo.overloaded') }}</span></template
      >
      <div class="figures">
        <FigureCell :label="t('halo.carriedWeight')">
          <ExplainedNumber unit="kg" :explained="weight" />
        </FigureCell>
        <FigureCell v-for="limit in loadLimitsOf(sheet)" :key="limit" :label="t(`halo.loadLimit.${limit}`)">
          <ExplainedNumber class="muted" unit="kg" :explained="loadLimit(subject, limit)" />
        </FigureCell>
      </div>
      <MeterBar
        :share="weight.value / loadLimit(subject, 'carry').value"
        :tone="overloaded ? 'bad' : 'tint'"
      />
    </PanelBox>
    <PanelBox class="defence" :title="t('halo.section.defence')">
      <div class="figures">
        <FigureCell :label="t('halo.kind.armor')">{{
          t(`halo.armorCategory.${armorCategory(sheet)}`)
        }}</FigureCell>
        <FigureCell :label="t('halo.soak')"><ExplainedNumber :explained="soak(sheet)" /></FigureCell>
      </div>
    </PanelBox>
  </div>
</template>

<style scoped>
.defence {
  align-self: stretch;
}
</style>
