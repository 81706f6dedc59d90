<script setup lang="ts">
import { ArrowUpToLine, ChevronDown, ChevronRight, Swords } from '@lucide/vue'
import { partition } from 'es-toolkit/array'
import { computed, ref, useTemplateRef } from 'vue'
import { fightersOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { awaitingInitiative } from '@/games/halo/rules/fight/initiative'
import { meleeOf, resolveFirst } from '@/games/halo/rules/fight/melee'
import { planInitiative } from '@/games/halo/rules/fight/round-plans'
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

const { fight, edit, act } = useFight('halo')
const arena = useArena()
const list = useTemplateRef('list')
useRowStops(list, { row: '.figure', entry: '.acting', handle: '.who' })
const showsDead = ref(false)

type Part = number | 'apart' | 'waiting' | 'dead'

const isSelected = (id: string): boolean => id === props.selection.actorId || id === props.selection.targetId

/** One flat list, so that a row keeps the focus when it joins a melee. One who dies stays put while selected. */
const lines = computed(() => {
  const { melees, order } = fight.value.flow
  const everyone = [...fightersOf(fight.value, playOrder(fight.value)), ...awaitingInitiative(fight.value)]
  const [dead, others] = partition(everyone, ({ id, sheet }) => sheet.state.dead && !isSelected(id))
  const partOf = (id: string): Part => {
    const melee = meleeOf(fight.value, id)
    if (!order.includes(id)) return 'waiting'
    return melee ? melees.indexOf(melee) : 'apart'
  }
  return [
    ...others.map(({ id }) => ({ id, part: partOf(id) })),
    ...dead.map(({ id }) => ({ id, part: 'dead' as Part })),
  ].map((line, index, all) => ({ ...line, opens: line.part !== (all[index - 1]?.part ?? 'apart') }))
})
const deadCount = computed(() => lines.value.filter(({ part }) => part === 'dead').length)

/** The attacker and the target stop at the list's edges as it scrolls, in their order. */
function pinOf(id: string): Record<string, boolean> {
  const pinned = lines.value.flatMap((it) => (isSelected(it.id) ? it.id : []))
  return {
    pinned: pinned.includes(id),
    upper: pinned.length > 1 && id === pinned[0],
    lower: id === pinned[1],
  }
}

defineExpose({
  hasFocus: () => list.value?.contains(document.activeElement),
  focus: () =>
    (
      list.value?.querySelector<HTMLElement>('.acting .who') ?? list.value?.querySelector<HTMLElement>('.who')
    )?.focus(),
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
        <button
          v-else-if="part === 'dead'"
          class="fold label row grow"
          :aria-expanded="showsDead"
          @click="showsDead = !showsDead"
        >
          <component :is="showsDead ? ChevronDown : ChevronRight" />{{
            t('halo.tracker.dead', { count: deadCount })
          }}
        </button>
        <span v-else class="label grow">{{ t(`halo.tracker.${part}`) }}</span>
        <button v-if="part === 'waiting'" class="button compact" @click="act(planInitiative(fight, arena))">
          {{ t('halo.tracker.rollInitiative') }}
        </button>
      </li>
      <FigureRow
        v-if="part !== 'dead' || showsDead"
        :id="id"
        :class="isSelected(id) && pinOf(id)"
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
  --row: 38px;
  --pitch: calc(var(--row) + 1px);
  container: order / inline-size;
  display: flex;
  flex-direction: column;
  gap: 1px;
  scroll-padding-block: calc(2 * var(--pitch));
}
.heading,
.fold {
  flex: none;
  min-height: 24px;
  gap: var(--space-3);
}
.heading > .button {
  min-height: 24px;
}
.pinned {
  position: sticky;
  inset-block: 0;
  z-index: 1;
}
.upper {
  bottom: var(--pitch);
}
.lower {
  top: var(--pitch);
}
</style>
