<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import type { Situation } from '@/echo/rules/conditions'
import type { Condition } from '@/core/echo/deck'
import type { Proposal } from '@/echo/rules/table'
import { describeCondition } from '@/echo/rules/wording'
import { say, t } from '@/ui/kit/i18n'
import { isOverlaid } from '@/ui/kit/shortcuts'
import { useSession } from './session'

const props = defineProps<{
  asked: Condition[]
  situation: Situation
  proposals: Record<Condition, Proposal>
  /** A hero's command test has just failed. */
  failed: boolean
}>()
const emit = defineEmits<{ toggle: [condition: Condition]; confirm: [] }>()

const { echo } = useSession()

const TAKES_LETTERS = 'input:not([type=checkbox], [type=radio]), textarea, select'

useEventListener('keydown', (event) => {
  const condition = props.asked.find((it) => it === event.key.toUpperCase())
  const isTyping = event.target instanceof Element && event.target.matches(TAKES_LETTERS)
  if (!condition || isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return
  if (isOverlaid()) return
  event.preventDefault()
  emit('toggle', condition)
})
</script>

<template>
  <p class="muted small">{{ failed ? t('echo.command.wasFailed') : '' }} {{ t('echo.ask') }}</p>
  <ul class="stack">
    <li v-for="condition in asked" :key="condition">
      <label class="row" :class="{ holds: situation[condition] }">
        <kbd class="numeral" aria-hidden="true">{{ condition }}</kbd>
        <input
          type="checkbox"
          :checked="situation[condition]"
          :aria-keyshortcuts="condition"
          @change="emit('toggle', condition)"
          @keydown.enter.exact.prevent="emit('confirm')"
        />
        <span class="row wrap grow question">
          <span>{{ say(describeCondition(condition, echo.unit)) }}</span>
          <span
            v-if="proposals[condition].from && proposals[condition].holds === situation[condition]"
            class="muted small"
          >
            {{ t(`echo.from.${proposals[condition].from}`) }}
          </span>
        </span>
      </label>
    </li>
  </ul>
</template>

<style scoped>
ul.stack {
  gap: var(--space-2);
  max-width: 480px;
}
label {
  padding: 3px 8px 3px 3px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  cursor: pointer;
}
label:hover {
  background: var(--hover);
}
label.holds {
  border-color: var(--accent);
  background: var(--wash);
}
kbd {
  flex: none;
  width: 28px;
  padding-block: 2px;
  border: 1px solid var(--line-strong);
  border-bottom-width: 2px;
  border-radius: var(--radius);
  font-size: var(--text-5);
  text-align: center;
}
.question {
  justify-content: space-between;
  gap: 0 var(--space-4);
}
</style>
