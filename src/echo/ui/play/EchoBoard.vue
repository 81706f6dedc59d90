<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { underWay } from '@/echo/rules/activation'
import { activationOf, nextUp, waiting } from '@/echo/rules/queue'
import type { EchoFighter } from '@/echo/rules/table'
import { planDraw } from '@/echo/rules/steps'
import type { Action } from '@/ui/kit/action'
import IconButton from '@/ui/kit/IconButton.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import ActivationPane from './ActivationPane.vue'
import EchoQueue from './EchoQueue.vue'
import { useSession } from './session'

/** Slots: `tools` in the heading, and `combat` ({ figure, order }) under each combat action. */
const props = defineProps<{
  /** Added to a figure's menu. */
  actions?: (figure: EchoFighter) => Action[]
  /** It folds away while it is not ECHO's turn. */
  folds?: boolean
  /** A figure that the game is about to play, on orders drawn earlier. */
  followedId?: string
}>()
/** `idle`: the panel has just folded with nothing more to say, and the button that held the focus has gone. */
const emit = defineEmits<{ idle: [] }>()

const { echo, table, act } = useSession()
const headingId = useId()
const root = useTemplateRef('root')
const pane = useTemplateRef('pane')

const open = computed(() => underWay(echo.value))
const next = computed(() => nextUp(echo.value, table.value))
const isDue = computed(() => !!open.value || !!next.value)

/** A figure whose orders the player is reading again. */
const reviewedId = ref<string | null>(null)
const shown = computed(() => (reviewedId.value && activationOf(echo.value, reviewedId.value)) || open.value)
const unfolded = ref(isDue.value)

const status = computed(() => {
  if (next.value) return t('echo.next', { name: nameOf(next.value) })
  if (table.value.figures.length === 0) return t('echo.idle.nobody')
  return t(waiting(echo.value, table.value).length > 0 ? 'echo.idle.waiting' : 'echo.idle.done')
})

function draw(figure: EchoFighter): void {
  void act(planDraw(echo.value, table.value, figure))
}

async function reveal(): Promise<void> {
  await nextTick()
  root.value?.scrollIntoView({ block: 'nearest' })
}

async function show(): Promise<void> {
  unfolded.value = true
  await reveal()
  await pane.value?.focus()
}
defineExpose({ show })

/** Once the orders of the figure about to play are read, the game's own controls are what is wanted. */
function stopReading(): void {
  const isDone = reviewedId.value === props.followedId && !isDue.value
  reviewedId.value = null
  if (!isDone) return
  unfolded.value = false
  emit('idle')
}

const hasLostFocus = (): boolean => document.activeElement === document.body

watch(isDue, async (due) => {
  unfolded.value = due
  await nextTick()
  if (!due && props.folds && hasLostFocus()) emit('idle')
})
watch(
  () => props.followedId,
  (id) => {
    reviewedId.value = id && activationOf(echo.value, id)?.row ? id : null
    unfolded.value = isDue.value || reviewedId.value !== null
    if (reviewedId.value) setTimeout(show)
  },
)
watch([() => open.value?.figureId, () => open.value?.row], () => isDue.value && reveal())
// The button that started the fight has just gone.
onMounted(() => props.folds && isDue.value && hasLostFocus() && setTimeout(show))
watch([() => open.value?.figureId, () => echo.value.cycle], () => (reviewedId.value = null))
// After the game's own screen has placed the focus for its new turn.
watch([() => table.value.turn, () => table.value.round], () => isDue.value && setTimeout(show))
</script>

<template>
  <section ref="root" class="echo" :aria-labelledby="headingId">
    <header class="row wrap">
      <h2 :id="headingId" class="label">{{ t('command.echo') }}</h2>
      <span class="strong small">{{ t('echo.cycle', { cycle: echo.cycle }) }}</span>
      <span class="muted small truncate deck">{{ say(echo.deck.name) }}</span>
      <span class="muted small">
        {{ t('echo.piles', { draw: echo.pile.draw.length, discards: echo.pile.discards.length }) }}
      </span>
      <span v-if="echo.pile.kept" class="tag warn">{{ t('echo.kept') }}</span>
      <span class="grow small truncate">{{ folds && !unfolded && !open ? status : '' }}</span>
      <slot name="tools" />
      <IconButton
        v-if="folds"
        :icon="unfolded ? ChevronUp : ChevronDown"
        :label="t(unfolded ? 'echo.hide' : 'echo.show')"
        :aria-expanded="unfolded"
        @click="unfolded = !unfolded"
      />
    </header>
    <div v-if="unfolded || !folds" class="body">
      <EchoQueue
        :shown-id="reviewedId ?? open?.figureId ?? next?.id"
        :actions="actions"
        @draw="draw"
        @review="reviewedId = $event === reviewedId ? null : $event"
      />
      <ActivationPane
        ref="pane"
        :activation="shown"
        :reader-id="reviewedId"
        :next="next"
        :status="status"
        @draw="draw"
        @back="stopReading"
      >
        <template #combat="combat"><slot name="combat" v-bind="combat" /></template>
      </ActivationPane>
    </div>
  </section>
</template>

<style scoped>
.echo {
  container: echo / inline-size;
  border: 1px solid var(--line);
  border-left: 3px solid var(--accent);
  background: var(--panel);
}
header.row {
  gap: 0 var(--space-4);
  min-height: 34px;
  padding: 2px 4px 2px 12px;
}
h2.label {
  color: var(--accent);
  font-size: var(--text-4);
}
.deck {
  max-width: 180px;
}
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
  padding: 10px 12px 12px;
  border-top: 1px solid var(--line);
}
@container echo (width >= 560px) {
  .body {
    grid-template-columns: clamp(220px, 26%, 320px) minmax(0, 1fr);
  }
}
@container echo (560px <= width < 860px) {
  .body {
    --queue-height: 180px;
    grid-template-rows: auto 1fr;
    align-items: start;
    row-gap: var(--space-3);
  }
}
</style>
