<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Side, FightPlan } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { handedOver, sidesPlayed } from '@/echo/rules/sides'
import { useFight } from '@/ui/features/fight/context'
import { t, say } from '@/ui/kit/i18n'
import { useGoOnKey } from './go-on'

defineProps<{ plan: FightPlan }>()
const { fight, act, edit } = useFight()

const button = useTemplateRef('button')
// As a press of the button, which goes with the focus and so lets the running fight place it.
const shortcut = useGoOnKey(() => {
  button.value?.focus()
  button.value?.click()
})

const enemy = computed(() => fight.value.sides.findLast(({ friendly }) => !friendly))
const isEchos = ({ id }: Side): boolean => sidesPlayed(fight.value).includes(id)

function handOver(side: Side): void {
  const label = msg('history.edit', { what: msg('command.echo'), name: side.name })
  edit(label, handedOver(fight.value, side.id, !isEchos(side), HOUSE_DECKS[0]))
}
</script>

<template>
  <div class="start row wrap">
    <button
      ref="button"
      class="button primary"
      :disabled="!!plan.problem"
      v-bind="shortcut()"
      @click="act(plan)"
    >
      <Swords />{{ t('board.start') }}
    </button>
    <p v-if="plan.problem" class="muted">{{ say(plan.problem) }}</p>
    <label v-else-if="enemy" class="check solo" :title="t('echo.settings.intro')">
      <input type="checkbox" :checked="isEchos(enemy)" @change="handOver(enemy)" />
      {{ t('board.solo', { name: enemy.name }) }}
    </label>
  </div>
</template>

<style scoped>
.start {
  position: sticky;
  bottom: 0;
  flex-direction: row-reverse;
  margin-top: 8px;
  padding: 8px 20px;
  border-block: 1px solid var(--line);
  background: var(--panel);
}
.solo {
  margin-right: auto;
}
</style>
