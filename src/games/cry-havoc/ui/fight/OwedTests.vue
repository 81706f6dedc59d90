<script setup lang="ts">
import { computed } from 'vue'
import { namesOf } from '@/games/cry-havoc/rules/fight/plan'
import { figuresIn, isOnTable } from '@/games/cry-havoc/rules/fight/state'
import { planWaive } from '@/games/cry-havoc/rules/fight/turns'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { useFight } from '@/ui/features/fight/context'
import { useBoard } from './board'
import { w } from './wording'

const { fight, act } = useFight('cry-havoc')
const { arena, prepare } = useBoard()

const lines = computed(() =>
  fight.value.flow.owed.flatMap((owed) => {
    const names = namesOf(figuresIn(fight.value, owed.ids).filter(isOnTable))
    // Its cause may have been removed from the fight since.
    const name =
      [...fight.value.fighters, ...fight.value.opening].find(({ id }) => id === owed.causeId)?.name ?? ''
    return names.length > 0
      ? { owed, text: w('screen.owed', { test: words(`order.${owed.kind}`), name, names }) }
      : []
  }),
)
</script>

<template>
  <div v-if="lines.length > 0" class="tests stack tight">
    <div v-for="({ owed, text }, index) in lines" :key="index" class="owed notice" role="status">
      <span class="grow small truncate" :title="text">{{ text }}</span>
      <button class="button compact" @click="prepare(owed)">{{ w('screen.prepare') }}</button>
      <button class="button compact quiet" @click="act(planWaive(arena, owed))">
        {{ w(owed.kind === 'retreat' ? 'screen.breakUp' : 'screen.waive') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.tests {
  max-width: 1400px;
  margin-inline: auto;
  padding: 8px 14px 0;
}
.owed {
  flex-wrap: nowrap;
  padding-block: 4px;
}
.owed > .button {
  flex: none;
}
</style>
