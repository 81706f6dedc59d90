<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { useTemplateRef, type Component, type ComponentPublicInstance } from 'vue'
import IconButton from './IconButton.vue'

export interface Action {
  label: string
  icon?: Component
  run(): unknown
}

/** Actions given as a function are worked out only when the menu opens. */
defineProps<{ label: string; actions: readonly Action[] | (() => readonly Action[]) }>()

const trigger = useTemplateRef<ComponentPublicInstance>('trigger')

function choose(action: Action): unknown {
  // A dialog gives the focus back to where it found it, and the menu's item will be gone by then.
  const button: unknown = trigger.value?.$el
  if (button instanceof HTMLElement) button.focus()
  return action.run()
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger ref="trigger" as-child>
      <slot><IconButton :icon="Ellipsis" :label="label" /></slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="(action, index) in typeof actions === 'function' ? actions() : actions"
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
