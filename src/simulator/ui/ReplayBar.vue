<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, Swords } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import { labelled, msg } from '@/core/i18n/message'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { takenOver, type Replay } from '@/simulator/rules/simulation'
import IconButton from '@/ui/kit/IconButton.vue'
import { dotted, t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { fightName, useFights } from '@/ui/features/fight/fights'

const STEP_MS = 500

const props = defineProps<{ replay: Replay; isOnMap: boolean }>()
/** 0 is before the first step. */
const position = defineModel<number>({ required: true })

const open = useFight()
const fights = useFights()
const last = computed(() => props.replay.steps.length)
const step = computed(() => props.replay.steps[position.value - 1])

const go = (by: number): number => (position.value = Math.max(0, Math.min(last.value, position.value + by)))
const { isActive, pause, resume } = useIntervalFn(
  () => (position.value < last.value ? go(1) : pause()),
  STEP_MS,
  { immediate: false },
)

const headline = computed(() => {
  if (!step.value) return t('simulator.replay.start')
  const { figure, choice, fight } = step.value
  return dotted([
    msg('fight.round', { round: fight.round }),
    figure ? labelled(figure.name, choice.label) : choice.label,
  ])
})
/** A line for each, which names its subject where there are several, as a grenade has. */
const lines = computed(() =>
  (step.value?.reports ?? []).map(({ title, roll, events }, _, all) =>
    dotted([
      ...(all.length > 1 ? [title] : []),
      ...(roll ? [msg('simulator.replay.roll', { sides: roll.sides, face: roll.face })] : []),
      ...events.map(({ message }) => message),
    ]),
  ),
)

function takeOver(): Promise<void> {
  const name = t('simulator.replay.name', {
    name: fightName(open.fight.value).slice(0, MAX_NAME_LENGTH - 16),
  })
  return fights.add(msg('history.added', { name }), {
    ...takenOver(step.value?.fight ?? props.replay.start, open.fight.value),
    name,
  })
}
</script>

<template>
  <div class="row wrap">
    <div class="row" data-repeats>
      <IconButton :icon="ChevronLeft" :label="t('simulator.replay.previous')" @click="go(-1)" />
      <IconButton
        :icon="isActive ? Pause : Play"
        :label="t(isActive ? 'simulator.replay.pause' : 'simulator.replay.play')"
        @click="isActive ? pause() : resume()"
      />
      <IconButton :icon="ChevronRight" :label="t('simulator.replay.next')" @click="go(1)" />
    </div>
    <input
      v-model.number="position"
      class="grow"
      type="range"
      min="0"
      :max="last"
      :aria-label="t('simulator.replay.position')"
    />
    <span class="small muted count">{{ t('simulator.replay.step', { step: position, steps: last }) }}</span>
    <button v-if="isOnMap" class="button quiet" @click="takeOver">
      <Swords />{{ t('simulator.replay.takeOver') }}
    </button>
  </div>
  <div class="told" role="status" tabindex="0" data-testid="replay-step">
    <p class="strong">{{ headline }}</p>
    <p v-for="(line, index) in lines" :key="index" class="small muted">{{ line }}</p>
  </div>
</template>

<style scoped>
input {
  accent-color: var(--accent);
}
.count {
  font-variant-numeric: tabular-nums;
}
/* Of one size, so that the page does not jump from step to step. */
.told {
  height: 4lh;
  overflow-y: auto;
}
</style>
