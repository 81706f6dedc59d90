<script setup lang="ts">
import { computed } from 'vue'
import { PACES, paceOf } from '@/games/skirmish/rules/figures'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import { useSheet } from './use-sheet'

const { sheet, rules } = useSheet()
const rows = computed(() =>
  PACES.map((pace) => ({
    name: t(`skirmish.pace.${pace}`),
    cells: [false, true].map((firing) => paceOf(sheet.value, rules.value, pace, firing)),
  })),
)
</script>

<template>
  <PanelBox :title="t('skirmish.table.movement')">
    <table class="table">
      <thead>
        <tr>
          <th>{{ t('skirmish.sheet.pace') }}</th>
          <th class="figure">{{ t('skirmish.order.move') }}</th>
          <th class="figure">{{ t('skirmish.order.moveFire') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, cells } in rows" :key="name">
          <td>{{ name }}</td>
          <td v-for="(cell, index) in cells" :key="index" class="figure">
            <ExplainedNumber
              v-slot="{ shown }"
              class="numeral"
              :class="{ muted: cell.value === 0 }"
              :explained="cell"
            >
              {{ cell.value === 0 ? '—' : shown }}
            </ExplainedNumber>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted small">{{ t('skirmish.sheet.crawlOnly') }}</p>
  </PanelBox>
</template>

<style scoped>
.table .figure {
  text-align: center;
}
.figure :deep(.numeral) {
  min-width: 26px;
}
</style>
