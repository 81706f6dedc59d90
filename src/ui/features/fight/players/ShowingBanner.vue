<script setup lang="ts">
import { EyeOff, Tv } from '@lucide/vue'
import { computed, watch } from 'vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { useShowing, type Shown } from '@/ui/features/workspace/showing'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { usePlayersScreen } from './broadcast'

/** Says on every screen what the players are looking at. */
const props = defineProps<{ shown: Shown }>()
const { data } = useWorkspace()
const showing = useShowing()
const screen = usePlayersScreen()
const record = computed(() => data.get(props.shown.kind, props.shown.id))

// What has been deleted or made secret must not come back by itself, at an undo.
watch(
  () => screen.isShowing,
  (now) => now || showing.takeAway(),
)
</script>

<template>
  <div v-if="record && screen.isShowing" class="notice calm anywhere" role="status">
    <Tv />
    <span class="grow">{{ t('notes.showing', { name: nameOf(record) }) }}</span>
    <button class="button compact" @click="showing.takeAway"><EyeOff />{{ t('notes.takeAway') }}</button>
  </div>
</template>
