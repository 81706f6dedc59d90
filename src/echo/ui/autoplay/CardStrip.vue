<script setup lang="ts">
import { ArrowUpDown } from '@lucide/vue'
import { computed } from 'vue'
import { isEither, type Condition } from '@/core/echo/deck'
import type { Activation, Echo } from '@/core/echo/state'
import { msg } from '@/core/i18n/message'
import { cardOf, rowOf } from '@/echo/rules/activation'
import { askedBy } from '@/echo/rules/conditions'
import { actionsOn } from '@/echo/rules/orders'
import { describeCondition, nameAction } from '@/echo/rules/wording'
import ActionIcon from '@/echo/ui/ActionIcon.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { say, t } from '@/ui/kit/i18n'
import type { Correction } from '@/echo/rules/autoplay/cards'

/** A drawn card on one line: its row, and the conditions that chose it. */
const props = defineProps<{ echo: Echo; activation: Activation; name: string; correctable: boolean }>()
const emit = defineEmits<{ correct: [change: Correction] }>()

const row = computed(() => rowOf(props.echo, props.activation))
const asked = computed(() =>
  props.activation.situation ? askedBy(cardOf(props.echo, props.activation)) : [],
)

function toggle(condition: Condition): void {
  const { situation } = props.activation
  if (situation) emit('correct', { situation: { ...situation, [condition]: !situation[condition] } })
}
</script>

<template>
  <div class="strip row small" data-testid="echo-card">
    <span class="strong">
      {{
        t('echo.auto.card', {
          name,
          number: activation.card + 1,
          row: msg(`echo.row.${activation.row ?? 'general'}`),
        })
      }}
    </span>
    <button
      v-for="condition in asked"
      :key="condition"
      class="button compact condition"
      :aria-pressed="activation.situation?.[condition]"
      :aria-label="t(`echo.condition.${condition}`)"
      :title="say(describeCondition(condition, echo.unit))"
      :disabled="!correctable"
      @click="toggle(condition)"
    >
      {{ condition }}
    </button>
    <ol class="row">
      <li v-for="(action, place) in actionsOn(row, activation.line ?? 0)" :key="place" class="row">
        <ActionIcon :action="action" />{{ say(nameAction(action)) }}
      </li>
    </ol>
    <IconButton
      v-if="correctable && row.some(isEither)"
      :icon="ArrowUpDown"
      :label="t('echo.auto.otherLine')"
      @click="emit('correct', { line: activation.line === 1 ? 0 : 1 })"
    />
  </div>
</template>

<style scoped>
.strip {
  gap: var(--space-2);
  white-space: nowrap;
}
.condition {
  min-width: 24px;
  padding-inline: 0;
  justify-content: center;
}
.condition[aria-pressed='false'] {
  text-decoration: line-through;
}
ol {
  margin-left: var(--space-2);
  gap: var(--space-4);
}
li {
  gap: var(--space-1);
}
li > :deep(svg) {
  width: 16px;
  height: 16px;
}
</style>
