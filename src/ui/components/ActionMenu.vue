<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Component } from 'vue'
import IconButton from './IconButton.vue'

export interface Action {
  label: string
  icon?: Component
  run(): unknown
}

defineProps<{ label: string; actions: readonly Action[] }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot><IconButton :icon="Ellipsis" :label="label" /></slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="(action, index) in actions"
          :key="index"
          class="menu-item"
          @select="action.run()"
        >
          <component :is="action.icon" v-if="action.icon" />
          {{ action.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
