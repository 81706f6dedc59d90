<script setup lang="ts">
import { computed } from 'vue'
import { ORDERS, type Order } from '@/games/skirmish/rules/fight/charts'
import { isFighting } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { planOrder, takersOf } from '@/games/skirmish/rules/fight/turn'
import { nameOf, say, t } from '@/ui/kit/i18n'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import BurningVehicles from './BurningVehicles.vue'
import LastResult from './LastResult.vue'
import { useTable } from './use-table'

const { fight, act } = useTable()

/** A side's first line gives one order to all of it. */
const sides = computed(() =>
  fight.value.sides.flatMap(({ id, name }) => {
    const all = fight.value.fighters.filter((it) => it.sideId === id && isFighting(it))
    const lines = all.map((it) => ({ key: it.id, name: nameOf(it), figures: [it] }))
    return all.length > 0 ? { id, lines: [{ key: id, name: say(name), figures: all }, ...lines] } : []
  }),
)

const holds = (figures: SkirmishFighter[], order: Order): boolean =>
  takersOf(fight.value, figures, order).every(({ status }) => status.order === order)

function give(figures: SkirmishFighter[], order: Order): void {
  const holders = figures.filter(({ status }) => status.order === order)
  void act(
    holds(figures, order) ? planOrder(fight.value, holders, null) : planOrder(fight.value, figures, order),
  )
}
</script>

<template>
  <div class="stack">
    <LastResult :ids="[]" />
    <BurningVehicles />
    <ReminderNote source="book:Séquence">{{ t('skirmish.phase.orders.detail') }}</ReminderNote>
    <ul v-for="side in sides" :key="side.id" class="lines">
      <li v-for="({ key, name, figures }, index) in side.lines" :key="key">
        <div class="row" role="group" :aria-label="t('skirmish.fight.orderOf', { name })">
          <span class="grow truncate" :class="{ label: index === 0 }" :title="name">{{ name }}</span>
          <button
            v-for="order in ORDERS"
            :key="order"
            class="button compact"
            :class="{ quiet: index > 0 }"
            :aria-pressed="holds(figures, order)"
            @click="give(figures, order)"
          >
            {{ t(`skirmish.order.${order}`) }}
          </button>
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
/* In a wide window, each name stays near its buttons. */
.lines {
  max-width: 560px;
}
.lines > li {
  padding-block: 2px;
}
.row {
  gap: var(--space-1);
}
</style>
