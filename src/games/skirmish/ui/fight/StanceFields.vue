<script setup lang="ts">
import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import {
  COVERS,
  MATERIALS,
  POSTURES,
  PROTECTED_ZONES,
  type Material,
  type Shelter,
} from '@/games/skirmish/rules/fight/charts'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { t } from '@/ui/kit/i18n'
import LabelledChoice from './LabelledChoice.vue'
import { useTable } from './use-table'

/** A figure's posture and what it stands behind. They stay with it, but a `shelter` from the map is for one attack. */
const props = defineProps<{ fighter: SkirmishFighter; ofTarget?: boolean; shelter?: Shelter }>()
const emit = defineEmits<{ shelter: [shelter: Shelter] }>()
const { rules, setStatus } = useTable()
const shown = computed(() => props.shelter ?? props.fighter.status)

function change(what: Label, changes: Partial<Shelter>): void {
  if (props.shelter) emit('shelter', { ...props.shelter, ...changes })
  else setStatus(props.fighter, what, changes)
}

function nameMaterial(material: Material | null): Label {
  if (!material) return msg('skirmish.state.noMaterial')
  const { value } = rules.value.tables[`material.${material}`]
  return msg('skirmish.log.term', { label: msg(`skirmish.table.material.${material}`), amount: -value })
}
</script>

<template>
  <div class="row wrap end">
    <LabelledChoice
      v-if="!isVehicle(fighter)"
      :model-value="fighter.status.posture"
      :label="t(ofTarget ? 'skirmish.fight.targetPosture' : 'skirmish.state.posture')"
      :values="POSTURES"
      :words="(it) => msg(`skirmish.posture.${it}`)"
      @update:model-value="setStatus(fighter, msg('skirmish.state.posture'), { posture: $event })"
    />
    <LabelledChoice
      :model-value="shown.cover"
      :label="t(ofTarget ? 'skirmish.fight.targetCover' : 'skirmish.state.cover')"
      :title="t('skirmish.cover.heights')"
      :values="COVERS"
      :words="(it) => msg(`skirmish.cover.${it}`)"
      @update:model-value="change(msg('skirmish.state.cover'), { cover: $event })"
    />
    <template v-if="shown.cover !== 'none' && !isVehicle(fighter)">
      <LabelledChoice
        :model-value="shown.material"
        :label="t('skirmish.state.material')"
        :values="[null, ...MATERIALS]"
        :words="nameMaterial"
        @update:model-value="change(msg('skirmish.state.material'), { material: $event })"
      />
      <p class="zones muted small">
        {{
          t('skirmish.state.zones', {
            zones: msg(`skirmish.zone.${PROTECTED_ZONES[fighter.status.posture][shown.cover]}`),
          })
        }}
      </p>
    </template>
    <slot />
  </div>
</template>

<style scoped>
.zones {
  flex-basis: 100%;
  margin-top: -4px;
}
</style>
