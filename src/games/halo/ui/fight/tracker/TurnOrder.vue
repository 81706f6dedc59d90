<script setup lang="ts">
import { ArrowUpToLine, Swords } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { fightersOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { awaitingInitiative, rollInitiative } from '@/games/halo/rules/fight/initiative'
import { meleeOf, resolveFirst } from '@/games/halo/rules/fight/melee'
import { playOrder } from '@/games/halo/rules/fight/state'
import IconButton from '@/ui/kit/IconButton.vue'
import { useRowStops } from '@/ui/kit/row-stops'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { t } from '@/ui/kit/i18n'
import FigureRow from './FigureRow.vue'
import type { Selection } from './use-selection'

const props = defineProps<{ selection: Selection }>()
const emit = defineEmits<{ aimed: [] }>()

const { fight, edit, play } = useFight('halo')
const arena = useArena()
useRowStops(useTemplateRef('list'), { row: '.figure', entry: '.acting', handle: '.who' })

/** One flat list, so that a row keeps the focus when it joins a melee. */
const lines = computed(() => {
  const placed = fightersOf(fight.value, playOrder(fight.value))
  const { melees } = fight.value.flow
  const partOf = (id: string): number | 'apart' | 'waiting' => {
    const melee = meleeOf(fight.value, id)
    if (!fight.value.flow.order.includes(id)) return 'waiting'
    return melee ? melees.indexOf(melee) : 'apart'
  }
  return [...placed, ...awaitingInitiative(fight.value)].map(({ id }, index, all) => {
    const previous = all[index - 1]
    return { id, part: partOf(id), opens: partOf(id) !== (previous ? partOf(previous.id) : 'apart') }
  })
})

/** An enemy becomes the target, and anyone else the one who acts. */
function pick(id: string): void {
  if (!props.selection.isHostile(id)) return props.selection.actWith(id)
  props.selection.aimAt(id)
  emit('aimed')
}
</script>

<template>
  <ol ref="list" class="order" :aria-label="t('halo.tracker.order')">
    <template v-for="{ id, part, opens } in lines" :key="id">
      <li v-if="opens" class="heading row">
        <template v-if="typeof part === 'number'">
          <Swords class="muted" />
          <span class="label grow">{{
            t('halo.tracker.melee', { number: part + 1, count: fight.flow.melees.length })
          }}</span>
          <IconButton
            v-if="part > 0"
            :icon="ArrowUpToLine"
            :label="t('halo.tracker.resolveFirst')"
            @click="edit(msg('halo.tracker.resolveFirst'), resolveFirst(fight, id))"
          />
        </template>
        <span v-else class="label grow">{{ t(`halo.tracker.${part}`) }}</span>
        <button
          v-if="part === 'waiting'"
          class="button compact"
          @click="play(msg('halo.initiative'), rollInitiative(fight, arena.rules))"
        >
          {{ t('halo.tracker.rollInitiative') }}
        </button>
      </li>
      <FigureRow
        :id="id"
        :acting="selection.actorId === id"
        :targeted="selection.targetId === id"
        :hostile="selection.isHostile(id)"
        @pick="pick(id)"
        @act="selection.actWith(id)"
      />
    </template>
  </ol>
</template>

<style scoped>
.order {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-1);
}
.heading {
  min-height: 26px;
  gap: var(--space-3);
}
</style>
