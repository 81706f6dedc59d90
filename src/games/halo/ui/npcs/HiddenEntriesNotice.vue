<script setup lang="ts">
import { computed } from 'vue'
import { hiddenEntriesIn } from '@/games/halo/rules/hidden-entries'
import type { Member } from '@/games/halo/rules/npcs/templates'
import { useGame } from '@/ui/features/workspace/use-game'
import { say } from '@/ui/kit/i18n'

const props = defineProps<{ members: readonly Member[] }>()
const { catalogue } = useGame('halo')

const notice = computed(() => {
  const ready = props.members.map(({ template }) => template).filter(({ source }) => source === 'house')
  return hiddenEntriesIn(
    ready.flatMap(({ sheet, variants }) => [sheet, ...variants]),
    catalogue.value,
  )
})
</script>

<template>
  <p v-if="notice" class="notice calm small">{{ say(notice) }}</p>
</template>
