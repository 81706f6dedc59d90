<script setup lang="ts">
import { computed } from 'vue'
import { labelled, msg } from '@/core/i18n/message'
import { facingsOf, plating } from '@/games/skirmish/rules/figures'
import { vehicleOf, withState } from '@/games/skirmish/rules/sheet'
import { PLATE_SPOTS, SILHOUETTE, silhouetteOf } from '@/games/skirmish/rules/silhouette'
import type { Facing } from '@/games/skirmish/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'
import { useSheet } from './use-sheet'

const { sheet, change } = useSheet()
const vehicle = computed(() => vehicleOf(sheet.value))
const plates = computed(() =>
  facingsOf(sheet.value).map((facing) => {
    const [x, y] = PLATE_SPOTS[facing]
    return {
      facing,
      explained: plating(sheet.value, facing),
      lost: sheet.value.state.armorLost[facing] ?? 0,
      spot: { left: `${(100 * x) / SILHOUETTE.width}%`, top: `${(100 * y) / SILHOUETTE.height}%` },
    }
  }),
)

const lossLabel = (facing: Facing): string =>
  say(labelled(msg('skirmish.sheet.armorLost'), msg(`skirmish.facing.${facing}`)))

function setLost(facing: Facing, lost: number): void {
  const others = Object.entries(sheet.value.state.armorLost).filter(([other]) => other !== facing)
  const armorLost = Object.fromEntries(lost > 0 ? [...others, [facing, lost]] : others)
  change(lossLabel(facing), withState(sheet.value, { armorLost }))
}
</script>

<template>
  <PanelBox v-if="vehicle" :title="t('skirmish.sheet.plating')">
    <div class="plating row wrap">
      <div class="diagram">
        <svg :viewBox="`0 0 ${SILHOUETTE.width} ${SILHOUETTE.height}`" aria-hidden="true">
          <path v-for="{ part, path } in silhouetteOf(vehicle)" :key="part" :class="part" :d="path" />
        </svg>
        <ExplainedNumber
          v-for="{ facing, explained, lost, spot } in plates"
          :key="facing"
          class="plate numeral"
          :class="{ holed: lost > 0 }"
          :style="spot"
          :explained="explained"
        />
      </div>
      <table class="table grow">
        <thead>
          <tr>
            <th>{{ t('skirmish.sheet.facing') }}</th>
            <th class="narrow">{{ t('skirmish.sheet.lost') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ facing, explained, lost } in plates" :key="facing">
            <td>{{ say(explained.label) }}</td>
            <td>
              <NumberField
                class="bare"
                :class="lost > 0 ? 'warn strong' : 'muted'"
                :model-value="lost"
                :min="0"
                :max="Math.max(99, lost)"
                :label="lossLabel(facing)"
                @update:model-value="setLost(facing, $event)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </PanelBox>
</template>

<style scoped>
.plating {
  --width: 44px;
  justify-content: center;
  gap: var(--space-4) var(--space-6);
}
.diagram {
  position: relative;
  flex: 0 0 210px;
}
svg {
  display: block;
  width: 100%;
}
path {
  fill: color-mix(in srgb, var(--tint) 12%, var(--panel));
  stroke: var(--tint);
  stroke-width: 0.6;
}
.running {
  fill: var(--sunken);
  stroke: var(--line-strong);
}
.turret,
.gun {
  fill: color-mix(in srgb, var(--tint) 24%, var(--panel));
}
.diagram :deep(.plate) {
  position: absolute;
  min-width: 28px;
  line-height: 24px;
  text-align: center;
  translate: -50% -50%;
}
.diagram :deep(.holed) {
  outline: 1px dashed var(--warn);
  background: var(--panel);
  color: var(--warn);
}
.table {
  flex: 1 1 150px;
  width: auto;
}
.table td {
  padding-block: 0;
}
.table :deep(input) {
  min-height: 26px;
  padding-block: 0;
}
</style>
