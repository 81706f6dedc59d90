<script setup lang="ts">
import { computed } from 'vue'
import { msg, type MessageKey } from '@/core/i18n/message'
import {
  FIRE_STATES,
  REPAIRS,
  TURRET_STATES,
  vehicleOf,
  withState,
  type State,
} from '@/games/skirmish/rules/sheet'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { t, tBuilt } from '@/ui/kit/i18n'
import CheckField from '@/ui/kit/CheckField.vue'
import { useSheet } from './use-sheet'

const PARTS = [
  { key: 'propulsion', label: 'skirmish.sheet.propulsion', set: 'repair', values: REPAIRS },
  { key: 'turret', label: 'skirmish.field.turret', set: 'turretState', values: TURRET_STATES },
  { key: 'fire', label: 'skirmish.sheet.fire', set: 'fireState', values: FIRE_STATES },
] as const

const { sheet, change } = useSheet()
const parts = computed(() =>
  PARTS.filter(({ key }) => key !== 'turret' || vehicleOf(sheet.value)?.turret).map(
    ({ key, label, set, values }) => ({
      key,
      label,
      choices: values.map((value) => ({ value, text: tBuilt(`skirmish.${set}.${value}`) })),
    }),
  ),
)

const set = (label: MessageKey, changes: Partial<State>): void =>
  change(msg(label), withState(sheet.value, changes))
</script>

<template>
  <PanelBox :title="t('skirmish.sheet.vehicleDamage')">
    <div v-for="{ key, label, choices } in parts" :key="key" class="field">
      <span class="label">{{ t(label) }}</span>
      <SegmentedField
        :model-value="sheet.state[key]"
        :label="t(label)"
        :choices="choices"
        @update:model-value="set(label, { [key]: $event })"
      />
    </div>
    <div class="row wrap">
      <NumberField
        :model-value="sheet.state.halvings"
        :min="0"
        :max="Math.max(9, sheet.state.halvings)"
        :label="t('skirmish.sheet.halvings')"
        @update:model-value="set('skirmish.sheet.halvings', { halvings: $event })"
      />
      <span class="grow">{{ t('skirmish.sheet.halvings') }}</span>
      <CheckField
        :model-value="sheet.state.destroyed"
        :label="t('skirmish.sheet.destroyed')"
        @update:model-value="set('skirmish.sheet.destroyed', { destroyed: $event })"
      />
    </div>
  </PanelBox>
</template>
