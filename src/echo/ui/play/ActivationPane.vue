<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import { cardOf, stageOf } from '@/echo/rules/activation'
import { askedBy, type Situation } from '@/echo/rules/conditions'
import { CONDITIONS } from '@/core/echo/deck'
import type { Activation } from '@/core/echo/state'
import { proposalsFor, type EchoFighter } from '@/echo/rules/table'
import { whyRow } from '@/echo/rules/wording'
import {
  planAnswer,
  planFinish,
  planNextCycle,
  planReopen,
  planVerdict,
  type EchoPlan,
} from '@/echo/rules/steps'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import CardFace from '@/echo/ui/CardFace.vue'
import { nameOf, percent, say, t } from '@/ui/kit/i18n'
import { usePreferences } from '@/ui/features/workspace/preferences'
import ConditionQuestions from './ConditionQuestions.vue'
import OrderList from './OrderList.vue'
import { useSession } from './session'

const props = defineProps<{
  activation?: Activation
  /** Whose orders to show first, in a group. */
  readerId: string | null
  next?: EchoFighter
  status: string
}>()
const emit = defineEmits<{ draw: [figure: EchoFighter]; back: [] }>()

const { echo, table, act, command, testCommand } = useSession()
const preferences = usePreferences()
const primaryButton = useTemplateRef('primary')

const figure = computed(() => table.value.figures.find(({ id }) => id === props.activation?.figureId))
const card = computed(() => props.activation && cardOf(echo.value, props.activation))
const stage = computed(
  () => props.activation && (figure.value?.fallen ? 'orders' : stageOf(props.activation)),
)

const proposals = computed(() => figure.value && proposalsFor(echo.value, table.value, figure.value))
const corrections = ref<Partial<Situation>>({})
const situation = computed(() => {
  const pairs = CONDITIONS.map((it) => [it, corrections.value[it] ?? proposals.value?.[it].holds ?? false])
  return Object.fromEntries(pairs) as Situation
})
watch([() => props.activation?.figureId, stage], () => (corrections.value = {}))

const canReopen = computed(() => {
  const { activation } = props
  if (!activation?.situation || activation.done || activation.companionIds.length > 0) return false
  return !!card.value && askedBy(card.value).length > 0
})

/** One button carries a whole cycle, so that Enter plays it from end to end. */
const primary = computed((): { label: Label; run(): unknown } | null => {
  const taking = (plan: EchoPlan): { label: Label; run(): unknown } => ({
    label: plan.title,
    run: () => act(plan),
  })
  const { activation, next } = props
  if (activation?.done) return { label: msg('echo.back'), run: () => emit('back') }
  if (stage.value === 'command') return { label: msg('echo.command'), run: testCommand }
  if (stage.value === 'conditions') return taking(planAnswer(echo.value, table.value, situation.value))
  if (stage.value === 'orders') return taking(planFinish(echo.value, table.value))
  if (next) return { label: msg('echo.draw', { name: nameOf(next) }), run: () => emit('draw', next) }
  const { round, figures } = table.value
  return round === null && figures.length > 0 ? taking(planNextCycle(echo.value, table.value)) : null
})

async function focus(): Promise<void> {
  await nextTick()
  primaryButton.value?.focus()
}

/** For the buttons that go away once pressed. */
async function actAndGoOn(plan: EchoPlan): Promise<void> {
  await act(plan)
  await focus()
}

defineExpose({ focus })
</script>

<template>
  <div class="pane">
    <CardFace
      v-if="activation && card"
      :card="card"
      :number="activation.card + 1"
      :count="echo.deck.cards.length"
      :lit="activation.row ?? undefined"
      :situation="activation.situation ?? undefined"
    />
    <div v-else class="back numeral" aria-hidden="true">
      <span>{{ t('command.echo') }}</span>
      <span class="muted small">{{ echo.pile.draw.length }}</span>
    </div>

    <div class="stack tight">
      <div class="stack tight" aria-live="polite">
        <h3 v-if="activation" class="numeral truncate">{{ figure && nameOf(figure) }}</h3>
        <p v-else class="strong">{{ status }}</p>
        <p v-if="figure?.fallen" class="small warn">{{ t('echo.fallen') }}</p>
        <p v-if="stage === 'command'" class="muted small">{{ t('echo.command.why') }}</p>
        <p v-if="activation?.row && card" class="small">
          <template v-if="activation.command === 'failed'"
            >{{ t('echo.command.wasFailed') }}{{ ' ' }}</template
          >
          <span class="strong">{{ t('echo.why.row', { row: t(`echo.row.${activation.row}`) }) }}</span>
          {{ say(whyRow(card, activation.row, activation.situation)) }}
        </p>
      </div>

      <p v-if="stage === 'command' && command" class="row wrap">
        <span>{{ say(command.label) }}</span>
        <span class="strong">{{ percent(command.chance) }}</span>
        <SourceBadge source="house" />
        <label class="check small muted" :title="t('log.realDiceDetail')"
          ><input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('log.realDice') }}</label
        >
      </p>
      <ConditionQuestions
        v-else-if="stage === 'conditions' && card && proposals"
        :asked="askedBy(card)"
        :situation="situation"
        :proposals="proposals"
        :failed="activation?.command === 'failed'"
        @toggle="corrections = { ...corrections, [$event]: !situation[$event] }"
        @confirm="(primary?.run(), focus())"
      />
      <OrderList
        v-else-if="activation?.row"
        :key="`${activation.figureId}/${readerId}`"
        :activation="activation"
        :reader-id="readerId"
        @settled="focus"
      >
        <template #combat="combat"><slot name="combat" v-bind="combat" /></template>
      </OrderList>

      <div class="row wrap buttons">
        <button v-if="primary" ref="primary" class="button primary" @click="primary.run">
          {{ say(primary.label) }}
        </button>
        <span v-if="stage === 'command'" class="row wrap own">
          <span class="muted small">{{ t('echo.command.own') }}</span>
          <button
            v-for="verdict in ['passed', 'failed'] as const"
            :key="verdict"
            class="button compact"
            @click="actAndGoOn(planVerdict(echo, verdict === 'passed'))"
          >
            {{ t(`echo.command.${verdict}`) }}
          </button>
        </span>
        <button v-if="canReopen" class="button quiet" @click="actAndGoOn(planReopen(echo))">
          {{ t('echo.ask.again') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.pane {
  display: grid;
  grid-template-columns: clamp(140px, 19cqi, 220px) minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5);
}
.back {
  display: grid;
  place-content: center;
  justify-items: center;
  aspect-ratio: 63 / 88;
  border: 1px solid var(--line-strong);
  border-radius: 8px;
  background: repeating-radial-gradient(circle, var(--wash) 0 1px, var(--sunken) 2px 14px);
  color: var(--accent);
  letter-spacing: 0.2em;
}
/* Long orders never push the main button off the screen. */
.buttons {
  position: sticky;
  bottom: 0;
  margin-block: -4px;
  padding-block: 4px;
  background: var(--panel);
}
.own {
  gap: var(--space-2);
}
/* Too narrow for three columns: the card goes under the queue, and the orders get its room. */
@container echo (560px <= width < 860px) {
  .pane {
    display: contents;
  }
  .pane > :first-child {
    grid-area: 2 / 1;
    justify-self: center;
    width: 140px;
  }
  .pane > :last-child {
    grid-area: 1 / 2 / 3;
  }
  .back {
    display: none;
  }
}
</style>
