<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Side } from '@/core/fight/fight'
import { begun } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { handedOver, sidesPlayed } from '@/echo/rules/sides'
import { useFight } from '@/ui/features/fight/context'
import { t } from '@/ui/kit/i18n'
import { useGoOnKey } from './go-on'

const props = defineProps<{ start?: () => void }>()
const { fight, apply, edit } = useFight()
const opposed = computed(() => new Set(fight.value.fighters.map(({ sideId }) => sideId)).size > 1)

function begin(): void {
  const title = msg('board.started')
  apply(title, { fight: begun(fight.value), reports: [{ title, roll: null, events: [], fighterIds: [] }] })
}

const open = (): void => (props.start ?? begin)()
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
    <button ref="button" class="button primary" :disabled="!opposed" v-bind="shortcut()" @click="open">
      <Swords />{{ t('board.start') }}
    </button>
    <p v-if="!opposed" class="muted">{{ t('board.needsTwoSides') }}</p>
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
