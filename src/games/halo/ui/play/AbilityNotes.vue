<script setup lang="ts">
import { describeAbility } from '@/games/halo/rules/abilities/ability'
import type { Held } from '@/games/halo/rules/abilities/held'
import { entryNamer } from '@/games/halo/rules/skills'
import { useGame } from '@/ui/features/workspace/use-game'
import { say } from '@/ui/kit/i18n'

/** Abilities that no number shows, where they matter. */
defineProps<{ held: readonly Held[]; sourced?: boolean }>()
const { catalogue } = useGame('halo')
</script>

<template>
  <p v-for="({ name, ability }, index) in held" :key="index" class="note small">
    {{ say(describeAbility(ability, entryNamer(null, catalogue))) }}
    <span v-if="sourced" class="muted">· {{ say(name) }}</span>
  </p>
</template>

<style scoped>
.note {
  padding-left: var(--space-3);
  border-left: 2px solid var(--accent);
  overflow-wrap: anywhere;
}
</style>
