<script setup lang="ts">
import { ChevronDown, FastForward, Hand, Play, SkipForward, Square } from '@lucide/vue'
import { upperFirst } from 'es-toolkit/string'
import { computed, nextTick, onMounted, useId, useTemplateRef, watch } from 'vue'
import type { Autoplay } from '@/echo/rules/autoplay/game'
import { momentOf, winnersOf } from '@/echo/rules/autoplay/turns'
import { unitOn } from '@/echo/rules/unit'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import CardStrip from './CardStrip.vue'
import { sentenceOf, useAutoplay } from './use-autoplay'

/** ECHO's panel while it plays by itself. It keeps one height, so that the map under it never moves. */
const props = defineProps<{ game: Autoplay }>()
const emit = defineEmits<{ activate: [actorId: string]; waits: [firstId?: string]; idle: []; byHand: [] }>()

const { fight, decision, isOwed, precedents, running, play, playOn, card, correct } = useAutoplay(
  () => props.game,
)
const headingId = useId()
const root = useTemplateRef('root')
const step = useTemplateRef('step')

const echo = computed(
  () => fight.value.echo && { ...fight.value.echo, unit: unitOn(fight.value.echo.unit, props.game.unit) },
)

const sentence = computed(() => {
  if (decision.value) return say(sentenceOf(decision.value, decision.value.choice))
  return t(winnersOf(props.game, fight.value) ? 'echo.auto.over' : 'echo.auto.yours')
})
const aside = computed(() => {
  const [first] = precedents.value
  if (first && props.game.stage(fight.value) === 'orders') return t('echo.auto.ordersFirst')
  if (first) return t('echo.auto.earlier', { name: first.name })
  return isOwed.value ? t('echo.auto.owed') : say(decision.value?.choice.why?.() ?? '')
})
/** It leaves the keyboard and the selection to the user while one of theirs comes first. */
const isDue = computed(() => decision.value !== null && precedents.value.length === 0)

function alternatives(): Action[] {
  const now = decision.value
  if (!now) return []
  const others = now.others().map((it) => ({ label: upperFirst(say(it.label)), run: () => play(it.plan) }))
  return [...others, ...(now.skip ? [{ label: t('echo.skip'), run: () => play(now.skip) }] : [])]
}

const isTyping = (): boolean => !!document.activeElement?.matches('input, textarea, [contenteditable]')
const takeFocus = (): unknown => setTimeout(() => isTyping() || step.value?.focus({ preventScroll: true }))

watch(
  () => isDue.value && decision.value?.figure?.id,
  (id) => id && emit('activate', id),
  { immediate: true },
)
// After the tracker has made its own choice for a new phase.
watch(
  [isDue, () => momentOf(props.game, fight.value), () => precedents.value[0]?.id],
  ([due, , firstId]) => due || emit('waits', firstId),
  { flush: 'post', immediate: true },
)
watch(isDue, async (due) => {
  const hadFocus = root.value?.contains(document.activeElement)
  await nextTick()
  if (due) takeFocus()
  else if (hadFocus) emit('idle')
})
// The button that started the fight has just gone.
onMounted(() => isDue.value && takeFocus())
</script>

<template>
  <section ref="root" class="echo auto" :class="{ due: decision }" :aria-labelledby="headingId">
    <header class="row">
      <h2 :id="headingId" class="label">{{ t('command.echo') }}</h2>
      <div class="grow card">
        <CardStrip
          v-if="echo && card"
          :echo="echo"
          :activation="card.activation"
          :name="card.name"
          :correctable="!!card.outlook && !running"
          @correct="correct"
        />
        <p v-else-if="echo" class="muted small truncate">
          {{ say(echo.deck.name) }} ·
          {{ t('echo.piles', { draw: echo.pile.draw.length, discards: echo.pile.discards.length }) }}
        </p>
      </div>
      <IconButton :icon="Hand" :label="t('echo.auto.byHand')" @click="emit('byHand')" />
    </header>
    <div class="row intent">
      <p class="grow words" :title="dotted([sentence, aside])">
        <span :class="decision ? 'strong' : 'muted'" data-testid="echo-intent">{{ sentence }}</span>
        <span class="muted small">{{ aside && ` · ${aside}` }}</span>
      </p>
      <template v-if="decision">
        <button ref="step" class="button primary" @click="running ? (running = false) : play()">
          <component :is="running ? Square : Play" />{{ t(running ? 'echo.auto.stop' : 'echo.auto.step') }}
        </button>
        <button
          class="button"
          :aria-disabled="running"
          :title="t('echo.auto.activation')"
          @click="playOn('activation')"
        >
          <SkipForward /><span class="name">{{ t('echo.auto.activation') }}</span>
        </button>
        <button class="button" :aria-disabled="running" :title="t('echo.auto.side')" @click="playOn('side')">
          <FastForward /><span class="name">{{ t('echo.auto.side') }}</span>
        </button>
        <ActionMenu :label="t('echo.auto.change')" :actions="alternatives" align="end">
          <button
            class="button quiet"
            :disabled="running || decision.kind === 'pass'"
            :title="t('echo.auto.change')"
          >
            <span class="name">{{ t('echo.auto.change') }}</span><ChevronDown />
          </button>
        </ActionMenu>
      </template>
    </div>
  </section>
</template>

<style scoped>
.echo {
  container: echo / inline-size;
  padding: 0 4px 4px 12px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--line);
  background: var(--panel);
}
.due {
  border-left-color: var(--accent);
}
header.row {
  gap: var(--space-4);
  height: 32px;
}
h2.label {
  color: var(--accent);
  font-size: var(--text-4);
}
.card,
.words {
  min-width: 0;
}
.card {
  overflow: auto hidden;
  scrollbar-width: none;
}
.intent {
  height: 40px;
  gap: var(--space-2);
}
.words {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.25;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.button {
  flex: none;
}
@container echo (width < 860px) {
  .name {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
