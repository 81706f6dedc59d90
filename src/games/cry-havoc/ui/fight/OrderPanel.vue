<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { ORDER_GROUPS, ORDERS, type OrderGroup } from '@/games/cry-havoc/rules/fight/orders'
import type { OrderTick } from '@/games/cry-havoc/rules/fight/orders/order'
import { planOrderOnMap, readOrder } from '@/games/cry-havoc/rules/fight/map/orders'
import { explainedTicks } from '@/games/cry-havoc/rules/fight/map/reading'
import { words } from '@/games/cry-havoc/rules/fight/words'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import { useBoard, onUnchosen } from './board'
import { useMapTicks } from './map-ticks'
import { w } from './wording'

const props = defineProps<{ group: OrderGroup }>()

const { arena, actorIds, targetIds, orders } = useBoard()
const id = computed(() => orders[props.group])
const order = computed(() => ORDERS[id.value])
const ticks = ref<OrderTick[]>([])
const extra = ref(0)
const dice = ref(1)

const stated = computed(() => ({
  ...{ actorIds: actorIds.value, targetIds: targetIds.value },
  ...{ ticks: ticks.value, extra: extra.value, dice: dice.value },
}))
const reading = computed(() => readOrder(arena.value, id.value, stated.value))
const { waived, ticked } = useMapTicks(
  () => reading.value,
  () => ticks.value,
  (own) => (ticks.value = own),
)
const plan = computed(() => planOrderOnMap(arena.value, id.value, stated.value, waived.value))

function forget(): void {
  ticks.value = []
  waived.value = []
  extra.value = 0
  dice.value = 1
}
watch(id, forget)
onUnchosen([actorIds, targetIds], forget)
</script>

<template>
  <div class="stack">
    <div class="orders row wrap" role="group" :aria-label="w('screen.order')">
      <button
        v-for="it in ORDER_GROUPS[group]"
        :key="it"
        class="button compact"
        :aria-pressed="it === id"
        @click="orders[group] = it"
      >
        {{ w(`order.${it}`) }}
      </button>
    </div>
    <p class="muted small">{{ w(`order.${id}.who`) }}</p>
    <ModifierTicks
      v-if="order.ticks"
      v-model="ticked"
      :ticks="explainedTicks(order.ticks, reading)"
      :label="w('heading.situation')"
    />
    <div v-if="order.fields" class="row wrap">
      <LabelledNumber
        v-if="order.fields.includes('dice')"
        v-model="dice"
        :label="w('screen.dice')"
        :min="1"
        :max="9"
      />
      <LabelledNumber
        v-if="order.fields.includes('extra')"
        v-model="extra"
        :label="w('screen.added', { label: words('number.die') })"
        :min="-20"
        :max="20"
      />
    </div>
    <PlanView :key="id" :plan="plan" :no-die="!order.fields && !order.rolls" @played="forget" />
  </div>
</template>

<style scoped>
.orders {
  gap: var(--space-2);
}
</style>
