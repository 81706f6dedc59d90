<script setup lang="ts">
import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { facingsOf, plating } from '@/games/skirmish/rules/figures'
import { costOf, type Attack, type AttackSetup } from '@/games/skirmish/rules/fight/attack'
import { ANGLES } from '@/games/skirmish/rules/fight/charts'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import {
  deviationStep,
  isThrown,
  RANGING_SHOTS,
  throwingRange,
  type RangingShot,
} from '@/games/skirmish/rules/fight/shells'

import { EXTRA_RANGE } from '@/games/skirmish/rules/fight/test'
import { weaponSummary } from '@/games/skirmish/rules/stat-block'
import type { Facing } from '@/games/skirmish/rules/vocabulary'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import { dotted, nameOf, t } from '@/ui/kit/i18n'
import DistanceField from './DistanceField.vue'
import FigureReadout from './FigureReadout.vue'
import LabelledChoice from './LabelledChoice.vue'
import StanceFields from './StanceFields.vue'

const props = defineProps<{ setup: AttackSetup }>()
defineEmits<{ state: [changes: Partial<Attack>] }>()
const distance = defineModel<number>('distance', { required: true })

const attack = computed(() => props.setup.attack)
const weapon = computed(() => props.setup.weapon?.entry)
const burstCost = computed(() => (attack.value.ticks.includes('shot.longBurst') ? costOf(props.setup) : null))

function nameShot(shot: RangingShot): Label {
  const cm = weapon.value ? deviationStep(weapon.value, shot, props.setup.rules).value : 0
  return msg('skirmish.fight.rangingShot', { shot, cm })
}

function nameFacing(facing: Facing): Label {
  const { target } = props.setup
  const value = target ? plating(target.sheet, facing).value : 0
  return msg('common.labelled', { label: msg(`skirmish.facing.${facing}`), value })
}
</script>

<template>
  <div class="stack tight">
    <p v-if="weapon && setup.kind !== 'melee'" class="summary muted small">
      {{ dotted(weaponSummary(weapon)) }}
    </p>
    <div class="row wrap end">
      <DistanceField
        v-if="setup.kind !== 'melee'"
        v-model="distance"
        :title="t('skirmish.fight.distance.detail')"
      />
      <LabelledNumber
        :model-value="attack.extra"
        v-bind="EXTRA_RANGE"
        :label="t('skirmish.fight.extra')"
        @update:model-value="$emit('state', { extra: $event })"
      />
      <LabelledNumber
        v-if="burstCost"
        :model-value="burstCost.amount"
        :min="0"
        :max="99"
        :label="t('skirmish.fight.burstCost')"
        @update:model-value="$emit('state', { burstCost: $event })"
      />
      <template v-if="weapon && isThrown(weapon)">
        <LabelledNumber
          :model-value="attack.floors"
          :min="0"
          :max="9"
          :label="t('skirmish.fight.floors')"
          @update:model-value="$emit('state', { floors: $event })"
        />
        <FigureReadout
          :explained="throwingRange(weapon, setup.attacker.status.posture, attack.floors, setup.rules)"
        />
      </template>
      <LabelledChoice
        v-if="weapon?.category === 'mortar'"
        :model-value="attack.shot"
        :label="t('skirmish.fight.ranging')"
        :values="RANGING_SHOTS"
        :words="nameShot"
        @update:model-value="$emit('state', { shot: $event })"
      />
      <label v-if="setup.kind === 'shell'" class="check small" :title="t('skirmish.fight.tested.detail')">
        <input
          type="checkbox"
          :checked="attack.tested"
          @change="$emit('state', { tested: !attack.tested })"
        />
        {{ t('skirmish.fight.tested') }}
      </label>
    </div>
    <StanceFields
      v-if="setup.target"
      role="group"
      :aria-label="nameOf(setup.target)"
      :fighter="setup.target"
      :shelter="attack.shelter"
      of-target
      @shelter="$emit('state', { shelter: $event })"
    >
      <template v-if="isVehicle(setup.target)">
        <LabelledChoice
          :model-value="attack.facing"
          :label="t('skirmish.fight.facing')"
          :values="facingsOf(setup.target.sheet)"
          :words="nameFacing"
          @update:model-value="$emit('state', { facing: $event })"
        />
        <LabelledChoice
          :model-value="attack.angle"
          :label="t('skirmish.fight.angle')"
          :values="ANGLES"
          :words="(it) => msg(`skirmish.angle.${it}`)"
          @update:model-value="$emit('state', { angle: $event })"
        />
      </template>
    </StanceFields>
  </div>
</template>

<style scoped>
.summary {
  margin-top: -8px;
}
.row {
  column-gap: var(--space-5);
}
</style>
