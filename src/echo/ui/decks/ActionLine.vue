<script setup lang="ts">
import { ChevronLeft, Plus, Split, X } from '@lucide/vue'
import { h, nextTick, useTemplateRef } from 'vue'
import {
  ACTIONS,
  COMBAT_ACTIONS,
  isEither,
  MOVEMENTS,
  type Deed,
  type Either,
  type Row,
} from '@/core/echo/deck'
import { moved, withAction } from '@/echo/rules/editing'
import { describeAction } from '@/echo/rules/wording'
import type { Action as MenuAction } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import ActionIcon from '@/echo/ui/ActionIcon.vue'
import { say, t } from '@/ui/kit/i18n'

/** A whole row, or with `inChoice` one line of its either-or, which takes only moves and combat actions. */
const props = defineProps<{ items: Row; name: string; inChoice?: boolean }>()
const emit = defineEmits<{ change: [items: Row] }>()

const line = useTemplateRef('line')

const nameOf = (item: Row[number]): string => t(isEither(item) ? 'echo.editor.choice' : `echo.action.${item}`)

function additions(): MenuAction[] {
  const { items, inChoice } = props
  const actions = (inChoice ? [...MOVEMENTS, ...COMBAT_ACTIONS] : ACTIONS).map((action) => ({
    label: nameOf(action),
    icon: () => h(ActionIcon, { action, style: 'font-size: 18px' }),
    run: () => emit('change', withAction(items, action)),
  }))
  if (inChoice || items.some(isEither)) return actions
  const choice: Either = { either: [[], []] }
  return [{ label: nameOf(choice), icon: Split, run: () => emit('change', [...items, choice]) }, ...actions]
}

function setLine(place: number, { either }: Either, side: number, items: Row): void {
  const lines = either.with(side, items as Deed[]) as Either['either']
  emit('change', props.items.with(place, { either: lines }))
}

/** The button that was pressed has gone or moved: the keyboard goes to what is now at `place`. */
async function rearrange(items: Row, place: number): Promise<void> {
  emit('change', items)
  await nextTick()
  const item = line.value?.children[place]
  const button = item?.querySelector<HTMLElement>(':scope > button')
  button?.focus()
}
</script>

<template>
  <div ref="line" class="line row wrap tight">
    <span v-for="(item, place) in items" :key="place" class="chip" :class="{ choice: isEither(item) }">
      <IconButton
        v-if="place > 0"
        :icon="ChevronLeft"
        :label="t('echo.editor.earlier', { name: nameOf(item) })"
        @click="rearrange(moved(items, place, place - 1), place - 1)"
      />
      <span v-if="isEither(item)" class="sides">
        <template v-for="(side, index) in item.either" :key="index">
          <span v-if="index > 0" class="label">{{ t('echo.or') }}</span>
          <ActionLine
            in-choice
            :items="side"
            :name="t('echo.editor.side', { name, number: index + 1 })"
            @change="setLine(place, item, index, $event)"
          />
        </template>
      </span>
      <span v-else class="action" :title="say(describeAction(item))"
        ><ActionIcon :action="item" />{{ nameOf(item) }}</span
      >
      <IconButton
        :icon="X"
        :label="t('common.remove', { name: nameOf(item) })"
        @click="rearrange(items.toSpliced(place, 1), items.length - 1)"
      />
    </span>
    <span>
      <ActionMenu :label="t('echo.editor.add', { name })" :actions="additions">
        <button type="button" class="button compact" :aria-label="t('echo.editor.add', { name })">
          <Plus />{{ t('common.add') }}
        </button>
      </ActionMenu>
    </span>
  </div>
</template>

<style scoped>
.line > span {
  display: flex;
  align-items: center;
}
.chip {
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
}
.chip.choice {
  border-style: dashed;
  background: none;
}
.chip > .button {
  width: 24px;
}
.action {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-size: var(--text-3);
}
.action:first-child {
  padding-left: 8px;
}
.action svg {
  font-size: var(--text-6);
}
.sides {
  display: grid;
  gap: var(--space-1);
  padding: 5px;
}
</style>
