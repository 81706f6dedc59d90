<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuPortal, DropdownMenuRoot } from 'reka-ui'
import type { Action } from './action'

const props = defineProps<{
  trigger: HTMLElement
  byKey: boolean
  label: string
  actions: readonly Action[]
  align?: 'start' | 'end'
}>()
const emit = defineEmits<{ close: [] }>()

function choose(action: Action): unknown {
  // A dialog gives the focus back to where it found it, and the menu's item will be gone by then.
  props.trigger.focus()
  return action.run()
}

/** The trigger closes the menu by itself, and would otherwise open it again. */
function sparingTrigger(event: Event): void {
  if (event.target instanceof Node && props.trigger.contains(event.target)) event.preventDefault()
}

/** The key that opened the menu was pressed before the menu was there to hear it. */
function enter({ target }: Event): void {
  if (props.byKey && target instanceof HTMLElement)
    target.querySelector<HTMLElement>('[role=menuitem]')?.focus()
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu floating"
        :align="align ?? 'end'"
        :side-offset="4"
        :collision-padding="8"
        :reference="trigger"
        :aria-label="label"
        @focus.once="enter"
        @interact-outside="sparingTrigger"
        @escape-key-down="trigger.focus()"
        @close-auto-focus.prevent
      >
        <DropdownMenuItem
          v-for="(action, index) in actions"
          :key="index"
          class="menu-item"
          @select="choose(action)"
        >
          <component :is="action.icon" v-if="action.icon" />
          {{ action.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
