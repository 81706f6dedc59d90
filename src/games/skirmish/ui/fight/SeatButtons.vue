<script setup lang="ts">
import { CarFront } from '@lucide/vue'
import { computed } from 'vue'
import { seatPlans } from '@/games/skirmish/rules/fight/passengers'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { dotted, say } from '@/ui/kit/i18n'
import { useTable } from './use-table'

const props = defineProps<{ fighter: SkirmishFighter }>()

const { fight, act } = useTable()
const plans = computed(() => seatPlans(fight.value, props.fighter))
</script>

<template>
  <div v-if="plans.length > 0" class="row wrap">
    <button
      v-for="(plan, index) in plans"
      :key="index"
      class="button compact"
      :title="dotted(plan.unmet)"
      @click="act(plan)"
    >
      <CarFront />{{ say(plan.title) }}
    </button>
  </div>
</template>
