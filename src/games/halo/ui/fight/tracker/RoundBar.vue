<script setup lang="ts">
import { Flag, StepForward } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { fightersOf } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { planEnd, planNextTurn } from '@/games/halo/rules/fight/round-plans'
import type { FightingPlan } from '@/games/halo/rules/fight/state'
import { useFight } from '@/ui/features/fight/context'
import { useVictory } from '@/ui/features/fight/victory'
import { useArena } from '@/games/halo/ui/fight/arena'
import { nameOf, t } from '@/ui/kit/i18n'
import { isOverlaid } from '@/ui/kit/shortcuts'
import { unlessEchoPlays } from '@/ui/features/fight/echo'

const props = defineProps<{ unapplied: boolean }>()
/** `keyed` follows a new turn asked for by its shortcut. */
const emit = defineEmits<{ keyed: [] }>()

const { fight, act } = useFight('halo')
const arena = useArena()

const names = computed(() => fightersOf(fight.value, fight.value.flow.current).map(nameOf).join(', '))
const victory = useVictory()

/** Moving on would drop a result that the table has already heard. */
const moveOn = (plan: FightingPlan): Promise<boolean> =>
  act(props.unapplied ? { ...plan, unmet: [msg('halo.tracker.obstacle.unapplied')] } : plan)

useEventListener('keydown', (event) => {
  const isShortcut = event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat
  if (!isShortcut || isOverlaid()) return
  event.preventDefault()
  void moveOn(unlessEchoPlays(planNextTurn(fight.value, arena.value))).then((done) => done && emit('keyed'))
})

const passButton = useTemplateRef('passing')
defineExpose({ focus: () => passButton.value?.focus() })
</script>

<template>
  <div class="bar row wrap">
    <p class="now row grow" role="status">
      <span class="round numeral">{{ t('fight.round', { round: fight.round }) }}</span>
      <span v-if="victory" class="strong good truncate">
        {{ victory }}
      </span>
      <span v-else class="strong truncate" :title="names">{{ names || t('halo.tracker.nobodysTurn') }}</span>
    </p>
    <slot />
    <button class="button" :class="{ primary: victory }" @click="moveOn(planEnd(fight, arena))">
      <Flag />{{ t('halo.tracker.end') }}
    </button>
    <button
      ref="passing"
      class="button"
      :class="{ primary: !victory }"
      aria-keyshortcuts="Control+Enter Meta+Enter"
      :title="t('halo.tracker.nextShortcut')"
      @click="moveOn(unlessEchoPlays(planNextTurn(fight, arena)))"
    >
      <StepForward />{{ t('halo.tracker.next') }}
    </button>
  </div>
</template>

<style scoped>
.bar {
  position: sticky;
  top: 0;
  z-index: 2;
  gap: var(--space-3);
  margin-block: -8px;
  padding-block: 8px;
  background: var(--ground);
}
.now {
  flex-basis: 180px;
  align-items: baseline;
  gap: var(--space-4);
}
.round {
  flex: none;
  color: var(--accent);
  text-transform: uppercase;
}
</style>
