<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { ORDERS, type Order } from '@/games/skirmish/rules/fight/charts'
import { isFighting } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import { giveOrder, unmetForOrder } from '@/games/skirmish/rules/fight/turn'
import { nameOf, say, t } from '@/ui/kit/i18n'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import { useToasts } from '@/ui/features/workspace/toasts'
import BurningVehicles from './BurningVehicles.vue'
import LastResult from './LastResult.vue'
import { useTable } from './use-table'

const toasts = useToasts()
const { fight, edit } = useTable()

/** A side's first line gives one order to all of it. */
const sides = computed(() =>
  fight.value.sides.flatMap(({ id, name }) => {
    const all = fight.value.fighters.filter((it) => it.sideId === id && isFighting(it))
    const lines = all.map((it) => ({ key: it.id, name: nameOf(it), figures: [it] }))
    return all.length > 0 ? { id, lines: [{ key: id, name: say(name), figures: all }, ...lines] } : []
  }),
)

const allowed = (figures: SkirmishFighter[], order: Order): SkirmishFighter[] =>
  figures.filter((it) => unmetForOrder(fight.value, it, order).length === 0)

function holds(figures: SkirmishFighter[], order: Order): boolean {
  const able = allowed(figures, order)
  return (able.length > 0 ? able : figures).every(({ status }) => status.order === order)
}

function give(figures: SkirmishFighter[], order: Order): void {
  const set = (to: SkirmishFighter[], given: Order | null): void =>
    edit(
      msg('skirmish.phase.orders'),
      giveOrder(
        fight.value,
        to.map(({ id }) => id),
        given,
      ),
    )
  if (holds(figures, order))
    return set(
      figures.filter(({ status }) => status.order === order),
      null,
    )
  const able = allowed(figures, order)
  if (able.length > 0) return set(able, order)
  toasts.unlessBarred(
    figures.flatMap((it) => unmetForOrder(fight.value, it, order)),
    () => set(figures, order),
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
