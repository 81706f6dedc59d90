<script setup lang="ts">
import { ArrowDown, ArrowUp, Check, Play, Star } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { msg } from '@/core/i18n/message'
import { activationOf, measured, moved, neighbourOf, queueOf } from '@/echo/rules/queue'
import { DISTANCE_RANGE, remembering } from '@/core/echo/state'
import { isHero, type EchoFighter } from '@/echo/rules/table'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { useRowStops } from '@/ui/kit/row-stops'
import { nameOf, t } from '@/ui/kit/i18n'
import { useSession } from './session'

const props = defineProps<{ shownId?: string; actions?: (figure: EchoFighter) => Action[] }>()
const emit = defineEmits<{ draw: [figure: EchoFighter]; review: [id: string] }>()

const { echo, table, save } = useSession()
const lines = computed(() =>
  queueOf(echo.value, table.value).map((figure) => ({
    figure,
    name: nameOf(figure),
    hero: isHero(echo.value, figure),
    activation: activationOf(echo.value, figure.id),
  })),
)

const list = useTemplateRef('list')
useRowStops(list, { row: 'li', entry: '.shown', handle: '.star' })

// Only the list scrolls: `scrollIntoView` would move the whole screen.
watchPostEffect(() => {
  const line = props.shownId && list.value?.querySelector('.shown')
  if (!list.value || !(line instanceof HTMLElement)) return
  const { scrollTop, clientHeight } = list.value
  const lowest = line.offsetTop + line.offsetHeight - clientHeight
  list.value.scrollTop = Math.min(line.offsetTop, Math.max(scrollTop, lowest))
})

function setHero(figure: EchoFighter, hero: boolean): void {
  const label = msg('history.edit', { what: msg('echo.row.hero'), name: nameOf(figure) })
  save(label, remembering(echo.value, figure.id, { hero }))
}

function measure(figure: EchoFighter, distance: number): void {
  save(
    msg('echo.queue.distance', { name: nameOf(figure) }),
    measured(echo.value, table.value, figure.id, distance),
  )
}

function menuFor(figure: EchoFighter): Action[] {
  const shift = (step: 1 | -1): Action[] => {
    if (!neighbourOf(echo.value, table.value, figure, step)) return []
    const run = (): unknown => save(msg('echo.queue'), moved(echo.value, table.value, figure, step))
    return [
      { label: t(step < 0 ? 'echo.queue.up' : 'echo.queue.down'), icon: step < 0 ? ArrowUp : ArrowDown, run },
    ]
  }
  const now = { label: t('echo.queue.now'), icon: Play, run: () => emit('draw', figure) }
  return [
    ...(activationOf(echo.value, figure.id) ? [] : [now]),
    ...shift(-1),
    ...shift(1),
    ...(props.actions?.(figure) ?? []),
  ]
}
</script>

<template>
  <div class="stack tight">
    <p class="muted small">{{ t(table.initiative ? 'echo.queue.byInitiative' : 'echo.queue.byDistance') }}</p>
    <ol ref="list" :aria-label="t('echo.queue')">
      <li
        v-for="{ figure, name, hero, activation } in lines"
        :key="figure.id"
        class="row"
        :class="{ shown: figure.id === shownId, muted: activation?.done || (!activation && !figure.able) }"
        :aria-current="figure.id === shownId"
      >
        <button
          class="button quiet icon star"
          :class="{ hero }"
          role="switch"
          :aria-checked="hero"
          :aria-label="t('echo.queue.hero', { name })"
          :title="t('echo.queue.hero', { name })"
          @click="setHero(figure, !hero)"
        >
          <Star />
        </button>
        <button
          v-if="activation?.done && activation.row"
          class="name link grow"
          :aria-label="t('echo.queue.review', { name })"
          :title="t('echo.queue.review', { name })"
          @click="emit('review', figure.id)"
        >
          {{ name }}
        </button>
        <span v-else class="name grow">{{ name }}</span>
        <Check
          v-if="activation?.done"
          class="good"
          role="img"
          :aria-hidden="false"
          :aria-label="t('echo.queue.acted')"
        />
        <span v-else-if="!activation && !figure.able" class="small">{{ t('echo.queue.unable') }}</span>
        <NumberField
          v-if="!table.initiative && (activation || figure.able)"
          class="distance"
          lazy
          decimals
          v-bind="DISTANCE_RANGE"
          :placeholder="t(`echo.scale.${echo.unit.scale}`)"
          :title="t('echo.queue.distance', { name })"
          :model-value="echo.memories[figure.id]?.distance ?? null"
          :label="t('echo.queue.distance', { name })"
          @update:model-value="measure(figure, $event)"
        />
        <ActionMenu
          v-if="menuFor(figure).length > 0"
          :label="t('common.labelled', { label: t('command.echo'), value: t('common.actionsFor', { name }) })"
          :actions="() => menuFor(figure)"
        />
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  position: relative;
  max-height: var(--queue-height, 240px);
  overflow-y: auto;
}
li.row {
  gap: var(--space-1);
  min-height: 30px;
  border-left: 2px solid transparent;
  font-size: var(--text-3);
}
/* Figures of one profile differ only by the number that ends their name. */
.name {
  line-height: 1.05;
  overflow-wrap: anywhere;
  text-align: left;
}
li.shown {
  border-color: var(--accent);
  background: var(--wash);
  font-weight: 600;
}
.star:not(.hero) {
  color: var(--line-strong);
}
.star.hero {
  color: var(--accent);
}
.star.hero > svg {
  fill: currentColor;
}
/* Keeps the column straight on a line that has no menu. */
li :deep(.distance:last-child) {
  margin-right: 31px;
}
li :deep(.distance) {
  --width: 44px;
  min-height: 24px;
  padding-block: 0;
  font-weight: 400;
}
</style>
