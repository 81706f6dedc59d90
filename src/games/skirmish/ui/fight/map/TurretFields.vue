<script setup lang="ts">
import { ref } from 'vue'
import { placeOf } from '@/core/map/placement'
import type { Point } from '@/core/map/plane'
import { planTraverse, traverseTowards } from '@/games/skirmish/rules/fight/map/faces'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { useTable } from '@/games/skirmish/ui/fight/use-table'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import { nameOf, t } from '@/ui/kit/i18n'

const props = defineProps<{ vehicle: SkirmishFighter; target?: SkirmishFighter }>()

const { fight, rules, act } = useTable()
const degrees = ref(0)

async function turn(by: number): Promise<void> {
  if (await act(planTraverse(fight.value, props.vehicle.id, by, rules.value))) degrees.value = 0
}

function turnTowards(point: Point | null): void {
  if (point) void turn(traverseTowards(fight.value, props.vehicle.id, point, rules.value))
}
</script>

<template>
  <form class="row wrap end" @submit.prevent="turn(degrees)">
    <LabelledNumber v-model="degrees" :min="-180" :max="180" :label="t('skirmish.map.traverse.by')" />
    <button class="button" :disabled="degrees === 0">{{ t('skirmish.map.traverse') }}</button>
    <button
      v-if="target && placeOf(fight, target)"
      type="button"
      class="button"
      @click="turnTowards(placeOf(fight, target))"
    >
      {{ t('skirmish.map.traverse.towards', { name: nameOf(target) }) }}
    </button>
  </form>
</template>
