<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { recruitable, rowOf, withLine } from '@/echo/rules/activation'
import { isCombat, isEither, isReach, sourceOfAction } from '@/core/echo/deck'
import { lineOf, ordersOf } from '@/echo/rules/orders'
import { remembering, type Ability, type Activation } from '@/core/echo/state'
import { canDo, type EchoFighter } from '@/echo/rules/table'
import { describeAction, nameAction } from '@/echo/rules/wording'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import ActionIcon from '@/echo/ui/ActionIcon.vue'
import { nameOf, say, saySource, t } from '@/ui/kit/i18n'
import { useSession } from './session'

const props = defineProps<{ activation: Activation; readerId: string | null }>()
/** `settled` follows a button that has gone with its click. */
const emit = defineEmits<{ settled: [] }>()

const { echo, table, save, sweepIn } = useSession()

const group = computed(() =>
  [props.activation.figureId, ...props.activation.companionIds].flatMap((id) =>
    table.value.figures.filter((it) => it.id === id),
  ),
)
const chosenId = ref(props.readerId)
const reader = computed(() => group.value.find(({ id }) => id === chosenId.value) ?? group.value[0])
const orders = computed(() =>
  reader.value ? ordersOf(echo.value, table.value, props.activation, reader.value) : [],
)
const lines = computed(() =>
  rowOf(echo.value, props.activation)
    .find(isEither)
    ?.either.map((line, value) => ({ value: value as 0 | 1, text: say(line.map(nameAction)) })),
)
const recruits = computed(() => (props.activation.done ? [] : recruitable(echo.value, table.value)))

const abilityLabel = (figure: EchoFighter, ability: Ability): string =>
  t('echo.orders.can', { name: nameOf(figure), ability: t(`echo.ability.${ability}`) })

function flip(figure: EchoFighter, ability: Ability): void {
  const abilities = {
    ...echo.value.memories[figure.id]?.abilities,
    [ability]: !canDo(echo.value, figure, ability),
  }
  save(abilityLabel(figure, ability), remembering(echo.value, figure.id, { abilities }))
}

async function gather(figures: EchoFighter[]): Promise<void> {
  await sweepIn(figures.map(({ id }) => id))
  emit('settled')
}
</script>

<template>
  <SegmentedField
    v-if="lines && !activation.done"
    :model-value="lineOf(echo, table, activation)"
    :label="t('echo.orders.line')"
    :choices="lines"
    @update:model-value="save(msg('echo.orders.line'), withLine(echo, $event))"
  />
  <SegmentedField
    v-if="group.length > 1"
    :model-value="reader?.id ?? null"
    :label="t('echo.orders.for')"
    :choices="group.map((it) => ({ value: it.id, text: nameOf(it) }))"
    @update:model-value="chosenId = $event"
  />
  <ol v-if="reader" class="lines" :aria-label="t('echo.orders')">
    <li v-for="(order, place) in orders" :key="`${reader.id}/${place}`" :class="{ skipped: order.skipped }">
      <ActionIcon class="icon" :action="order.action" />
      <div class="stack">
        <div class="row heading">
          <span class="strong name grow" :title="saySource(sourceOfAction(order.action))">{{
            say(nameAction(order.action))
          }}</span>
          <label
            v-if="order.ability && !reader.fallen"
            class="check small muted"
            :title="abilityLabel(reader, order.ability)"
          >
            <input
              type="checkbox"
              :checked="canDo(echo, reader, order.ability)"
              :aria-label="`${t('echo.orders.able')} – ${abilityLabel(reader, order.ability)}`"
              @change="flip(reader, order.ability)"
            />
            {{ t('echo.orders.able') }}
          </label>
        </div>
        <p v-if="!order.skipped" class="muted">{{ say(describeAction(order.action, echo.unit)) }}</p>
        <p v-if="order.note" class="small" :class="{ warn: order.skipped || order.action !== order.printed }">
          {{ say(order.note) }}
        </p>
        <template v-if="isReach(order.action)">
          <p v-if="group.length > 1" class="small">
            {{ t('echo.orders.withIt', { names: group.slice(1).map(nameOf) }) }}
          </p>
          <p v-else-if="recruits.length === 0 && !activation.done" class="small">
            {{ t('echo.orders.nobodyLeft') }}
          </p>
          <div v-if="recruits.length > 0" class="row wrap recruits">
            <button
              v-for="friend in recruits"
              :key="friend.id"
              class="button compact"
              :aria-label="t('echo.orders.sweep', { name: nameOf(friend) })"
              @click="gather([friend])"
            >
              <Plus /><span class="truncate">{{ nameOf(friend) }}</span>
            </button>
            <button v-if="recruits.length > 1" class="button compact" @click="gather(recruits)">
              <Plus />{{ t('echo.orders.sweepAll') }}
            </button>
          </div>
        </template>
        <slot v-if="isCombat(order.action) && !order.skipped" name="combat" :figure="reader" :order="order" />
      </div>
    </li>
  </ol>
</template>

<style scoped>
ol {
  max-width: 640px;
}
.heading {
  min-height: 24px;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);
  font-size: var(--text-3);
}
li > .stack {
  gap: var(--space-1);
}
.icon {
  color: var(--accent);
  font-size: var(--text-7);
}
.name {
  font-size: var(--text-4);
}
.skipped .icon,
.skipped .name {
  color: var(--muted);
  text-decoration: line-through;
}
.recruits {
  gap: var(--space-2);
  max-height: 120px;
  padding: 2px;
  overflow-y: auto;
}
</style>
