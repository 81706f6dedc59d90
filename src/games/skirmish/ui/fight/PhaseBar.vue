<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { PHASES, type Phase } from '@/games/skirmish/rules/fight/charts'
import { planNextPhase, planPhase } from '@/games/skirmish/rules/fight/turn'
import { t } from '@/ui/kit/i18n'
import PassButton from '@/ui/features/miniatures/PassButton.vue'
import { useTable } from './use-table'
import { unlessEchoPlays } from '@/ui/features/fight/echo'

const emit = defineEmits<{ keyed: [] }>()

const { fight, rules, act } = useTable()
const next = computed(() =>
  msg(fight.value.flow.phase === 'morale' ? 'skirmish.fight.nextTurn' : 'skirmish.fight.nextPhase'),
)

function goTo(phase: Phase): void {
  if (phase !== fight.value.flow.phase) void act(planPhase(fight.value, phase))
}
</script>

<template>
  <ol class="row" :aria-label="t('skirmish.fight.phases')">
    <li v-for="(phase, index) in PHASES" :key="phase">
      <button
        :aria-current="phase === fight.flow.phase ? 'step' : undefined"
        :title="t(`skirmish.phase.${phase}`)"
        @click="goTo(phase)"
      >
        {{ index + 1 }} <span class="name">{{ t(`skirmish.phase.${phase}`) }}</span>
      </button>
    </li>
  </ol>
  <PassButton
    :label="t(next.key)"
    @pass="act(unlessEchoPlays(planNextPhase(fight, rules)))"
    @keyed="emit('keyed')"
  />
</template>

<style scoped>
ol {
  flex: 1;
  gap: var(--space-1);
}
li {
  flex: auto;
}
li button {
  width: 100%;
  min-width: 24px;
  min-height: 30px;
  padding: 0 6px;
  border-bottom: 2px solid var(--line-strong);
  color: var(--muted);
  font-size: var(--text-3);
  text-align: center;
  white-space: nowrap;
}
li button:hover {
  background: var(--hover);
}
li button[aria-current] {
  border-color: var(--accent);
  background: var(--wash);
  color: var(--text);
  font-weight: 600;
}
@container screen (width < 960px) {
  button:not([aria-current]) .name {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
</style>
