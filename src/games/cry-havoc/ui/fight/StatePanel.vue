<script setup lang="ts">
import { computed } from 'vue'
import { msg, type Label } from '@/core/i18n/message'
import {
  CAPTIVITIES,
  CONDUCTS,
  figuresIn,
  NERVES,
  PIKE_STATES,
  POSTURES,
  type HavocFighter,
  type Status,
} from '@/games/cry-havoc/rules/fight/state'
import { strength } from '@/games/cry-havoc/rules/fight/strength'
import { planByHand } from '@/games/cry-havoc/rules/fight/turns'
import { listed } from '@/games/cry-havoc/rules/fight/plan'
import { BOOK, words, type Words } from '@/games/cry-havoc/rules/fight/words'
import { carries, isPerson } from '@/games/cry-havoc/rules/figure'
import { MAX_STUN, type State } from '@/games/cry-havoc/rules/sheet'
import { HEALTHS, SCORES } from '@/games/cry-havoc/rules/vocabulary'
import EmptyState from '@/ui/kit/EmptyState.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { useFight } from '@/ui/features/fight/context'
import { nameOf, say, t } from '@/ui/kit/i18n'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import { useBoard } from './board'
import ChoiceField from './ChoiceField.vue'
import CoverField from './CoverField.vue'
import { w } from './wording'

interface Change {
  status?: Partial<Status>
  state?: Partial<State>
}

/** A marker that is on or off, with the change that flips it. */
interface Marker extends Change {
  label: Label
  on: boolean
}

/** One thing that can be set, with every value that it takes. */
interface Setting {
  name: Words<'state.'>
  current: number
  values: (Change & { label: Label })[]
}

const { act } = useFight('cry-havoc')
const { arena, actorIds } = useBoard()
const figures = computed(() => figuresIn(arena.value.fight, actorIds.value))

function set(title: Label, { status = {}, state }: Change): void {
  void act(planByHand(arena.value, actorIds.value, title, status, state))
}

function settingsOf({ id, sideId, sheet, status }: HavocFighter): Setting[] {
  const setting = <Value,>(
    name: Setting['name'],
    values: readonly Value[],
    current: Value,
    one: (value: Value) => Setting['values'][number],
  ): Setting => ({
    name,
    current: values.indexOf(current),
    values: values.map(one),
  })
  const masters = arena.value.fight.fighters.filter(
    (it) => it.id !== id && it.sideId === sideId && isPerson(it.sheet),
  )
  const animal = !isPerson(sheet)
  return listed(
    setting('health', HEALTHS, sheet.state.health, (health) => ({
      label: msg(`cry-havoc.face.${health}`),
      state: { health },
    })),
    setting('posture', POSTURES, status.posture, (posture) => ({
      label: words(`posture.${posture}`),
      status: { posture },
    })),
    setting('nerve', NERVES, status.nerve, (nerve) => ({
      label: words(`nerve.${nerve}`),
      status: { nerve },
    })),
    setting('captivity', CAPTIVITIES, status.captivity, (captivity) => ({
      label: words(`captivity.${captivity}`),
      status: { captivity },
    })),
    sheet.build.mount &&
      setting('mountHealth', HEALTHS, sheet.state.mountHealth, (mountHealth) => ({
        label: msg(`cry-havoc.face.${mountHealth}`),
        state: { mountHealth },
      })),
    carries(sheet, 'pike') &&
      setting('pike', PIKE_STATES, status.pike, (pike) => ({
        label: words(`pike.${pike}`),
        status: { pike },
      })),
    animal &&
      setting('conduct', CONDUCTS, status.conduct, (conduct) => ({
        label: words(`conduct.${conduct}`),
        status: { conduct },
      })),
    animal &&
      setting(
        'master',
        [null, ...masters],
        masters.find((it) => it.id === status.masterId) ?? null,
        (master) => ({
          label: master ? nameOf(master) : words('state.nobody'),
          status: { masterId: master?.id ?? null },
        }),
      ),
  )
}

function markersOf({ sheet, status }: HavocFighter): Marker[] {
  const ofSheet = (key: 'tired' | 'dismounted'): Marker => ({
    label: msg(`cry-havoc.sheet.${key}`),
    on: sheet.state[key],
    state: { [key]: !sheet.state[key] },
  })
  const flags = [
    ['immobilised', 'mark.immobilised'],
    ['ferocious', 'chip.ferocious'],
    ['braced', 'chip.braced'],
    ['rallying', 'chip.rallying'],
    ...(isPerson(sheet)
      ? []
      : ([
          ['frenzied', 'chip.frenzied'],
          ['harassing', 'chip.harassing'],
        ] as const)),
    ['gone', 'mark.gone'],
  ] as const
  const shot = status.shots.length > 0
  return listed(
    ofSheet('tired'),
    sheet.build.mount && ofSheet('dismounted'),
    ...flags.map(([key, label]) => ({
      label: words(label),
      on: status[key],
      status: { [key]: !status[key] },
    })),
    shot && { label: words('chip.unloaded'), on: true, status: { shots: [] } },
  )
}

function choose({ name, values }: Setting, index: number): void {
  const value = values[index]
  if (value) set(msg('common.labelled', { label: words(`state.${name}`), value: value.label }), value)
}

function stun(stunned: number): void {
  set(msg('common.labelled', { label: words('state.stunned'), value: stunned }), { state: { stunned } })
}
</script>

<template>
  <div v-if="figures[0]" class="stack">
    <p v-if="figures.length > 1" class="muted small">
      {{ w('state.several', { name: nameOf(figures[0]) }) }}
    </p>
    <div class="scores row">
      <p v-for="key in SCORES" :key="key" class="row">
        <span class="label">{{ t(`cry-havoc.short.${key}`) }}</span>
        <ExplainedNumber class="numeral" :explained="strength(figures[0], key, arena.rules)" />
      </p>
    </div>
    <div class="row wrap end">
      <ChoiceField
        v-for="setting in settingsOf(figures[0])"
        :key="setting.name"
        :model-value="setting.current"
        :label="w(`state.${setting.name}`)"
        :choices="setting.values.map(({ label }, value) => ({ value, text: say(label) }))"
        @update:model-value="choose(setting, $event)"
      />
    </div>
    <div class="row wrap end">
      <label class="field">
        <span class="label">{{ w('state.stunned') }}</span>
        <NumberField
          lazy
          :model-value="figures[0].sheet.state.stunned"
          :label="w('state.stunned')"
          :min="0"
          :max="MAX_STUN"
          @update:model-value="stun"
        />
      </label>
      <CoverField :figures="figures" />
    </div>
    <div class="markers row wrap" role="group" :aria-label="w('state.markers')">
      <button
        v-for="(marker, index) in markersOf(figures[0])"
        :key="index"
        class="button compact"
        :aria-pressed="marker.on"
        @click="set(marker.on ? words('state.off', { marker: marker.label }) : marker.label, marker)"
      >
        {{ say(marker.label) }}
      </button>
    </div>
    <ReminderNote v-if="figures[0].status.posture === 'prone'" :source="BOOK.prone">{{
      w('note.prone')
    }}</ReminderNote>
  </div>
  <EmptyState v-else :text="w('state.who')" />
</template>

<style scoped>
.scores {
  gap: var(--space-7);
}
.markers {
  gap: var(--space-2);
}
</style>
