<script lang="ts">
import { shallowRef, toValue, watchEffect } from 'vue'
import type { Action } from './action'
import type MenuPopup from './MenuPopup.vue'
import { surroundings } from './surroundings'

/** Menus weigh a tenth of the app and the first screen shows none open, so they load with the rest of the game. */
const Popup = shallowRef<typeof MenuPopup>()

async function loadPopup(): Promise<void> {
  if (!Popup.value)
    Popup.value = (await Promise.all([import('./MenuPopup.vue'), surroundings.ready()]))[0].default
}
</script>

<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { Slot } from 'reka-ui'
import IconButton from './IconButton.vue'

const props = defineProps<{
  label: string
  /** Given as a function, they are worked out only when the menu opens. */
  actions: readonly Action[] | (() => readonly Action[] | Promise<readonly Action[]>)
  align?: 'start' | 'end'
}>()

const opened = shallowRef<{ trigger: HTMLElement; byKey: boolean }>()

const listed = shallowRef<readonly Action[]>()

watchEffect(async () => (listed.value = await (opened.value && Popup.value && toValue(props.actions))))

function open({ currentTarget, detail }: UIEvent): Promise<void> {
  opened.value = { trigger: currentTarget as HTMLElement, byKey: detail === 0 }
  return loadPopup()
}
</script>

<template>
  <Slot
    aria-haspopup="menu"
    :aria-expanded="!!opened"
    @focus="loadPopup"
    @click="opened ? (opened = undefined) : open($event)"
    @keydown.down.exact.prevent="open"
  >
    <slot><IconButton :icon="Ellipsis" :label="label" /></slot>
  </Slot>
  <component
    :is="Popup"
    v-if="opened && listed"
    v-bind="opened"
    :label="label"
    :align="align"
    :actions="listed"
    @close="opened = undefined"
  />
</template>
