<script setup lang="ts">
import { Bomb } from '@lucide/vue'
import { computed, reactive, watch } from 'vue'
import { msg } from '@/core/i18n/message'
import { geometryOf } from '@/core/map/placement'
import { facingsOf } from '@/games/skirmish/rules/figures'
import {
  blowAt,
  canBeCaught,
  deviationOfBlast,
  planBlast,
  planOwnBlast,
  type Victim,
} from '@/games/skirmish/rules/fight/blast'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import { damageOf } from '@/games/skirmish/rules/fight/injury'
import { caughtIds, exposureOf, impactOf, wreckOf } from '@/games/skirmish/rules/fight/map/blasts'
import { describeObstacle } from '@/games/skirmish/rules/fight/map/obstacles'
import EmptyState from '@/ui/kit/EmptyState.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import DeviationDiagram from './DeviationDiagram.vue'
import DistanceField from './DistanceField.vue'
import FigureReadout from './FigureReadout.vue'
import LabelledChoice from './LabelledChoice.vue'
import LastResult from './LastResult.vue'
import StanceFields from './StanceFields.vue'
import { useTable } from './use-table'

const targetIds = defineModel<string[]>('targetIds', { required: true })

const { fight, rules, act } = useTable()
const stated = reactive(new Map<string, Partial<Victim>>())
const own = reactive({ damage: 6, radius: 5 })

const blast = computed(() => fight.value.flow.blasts[0])
const following = computed(() => fight.value.flow.blasts.slice(1).map(({ name }) => name))
const deviation = computed(() => deviationOfBlast(fight.value))
const lines = computed(() =>
  fight.value.fighters
    .filter((it) => targetIds.value.includes(it.id) && blast.value && canBeCaught(it, blast.value))
    .map((fighter) => {
      const exposure = exposureOf(fight.value, fighter, rules.value)
      const victim: Victim = {
        id: fighter.id,
        distance: null,
        facing: 'front',
        ...exposure,
        ...stated.get(fighter.id),
      }
      const { distance } = victim
      return {
        fighter,
        victim,
        obstacle: exposure && describeObstacle(exposure.shelter),
        damage: blast.value && distance !== null && damageOf(blowAt(blast.value, distance) ?? []),
      }
    }),
)

const plan = computed(() =>
  planBlast(
    fight.value,
    lines.value.map(({ victim }) => victim),
    rules.value,
  ),
)

const state = (id: string, changes: Partial<Victim>): unknown =>
  stated.set(id, { ...stated.get(id), ...changes })

const add = (): unknown =>
  act(planOwnBlast(fight.value, { ...own, name: msg('skirmish.blast.own') }, rules.value))

// A figure marked for a shot or for the last explosion must not be taken to stand at the heart of this one.
watch(
  () => JSON.stringify(fight.value.flow.blasts),
  (_, before) => {
    stated.clear()
    const addedHere = before === '[]'
    if (blast.value && !addedHere)
      targetIds.value = targetIds.value.filter((id) => id === blast.value?.struckId)
  },
  { immediate: true },
)

// On a map, those that it reaches are marked, and marked afresh if it or they move.
watch(
  () => JSON.stringify([fight.value.flow.blasts, impactOf(fight.value), caughtIds(fight.value)]),
  () => {
    if (!impactOf(fight.value)) return
    stated.clear()
    targetIds.value = caughtIds(fight.value)
  },
  { immediate: true },
)
</script>

<template>
  <div v-if="blast" class="stack">
    <LastResult :ids="fight.fighters.map(({ id }) => id)" />
    <div>
      <h3 class="numeral">{{ t('skirmish.blast.title', { name: blast.name }) }}</h3>
      <p class="muted small">
        {{
          t('skirmish.blast.summary', { damage: blast.damage, falloff: blast.falloff, radius: blast.radius })
        }}
      </p>
    </div>
    <DeviationDiagram v-if="deviation" :deviation="deviation" />
    <p v-if="geometryOf(fight) && !wreckOf(fight, blast)" class="muted small">
      {{ t('skirmish.map.hint.impact') }}
    </p>
    <ReminderNote v-if="!impactOf(fight)">{{
      t('skirmish.reminder.blast', { radius: blast.radius })
    }}</ReminderNote>
    <ul class="lines">
      <li
        v-for="{ fighter, victim, obstacle, damage } in lines"
        :key="fighter.id"
        class="row wrap end"
        :aria-label="nameOf(fighter)"
      >
        <span class="name strong grow truncate">{{ nameOf(fighter) }}</span>
        <LabelledChoice
          v-if="isVehicle(fighter)"
          :model-value="victim.facing"
          :label="t('skirmish.fight.facing')"
          :values="facingsOf(fighter.sheet)"
          :words="(it) => msg(`skirmish.facing.${it}`)"
          @update:model-value="state(fighter.id, { facing: $event })"
        />
        <DistanceField
          :model-value="victim.distance"
          @update:model-value="state(fighter.id, { distance: $event })"
        />
        <FigureReadout v-if="damage" :explained="damage" />
        <template v-if="!isVehicle(fighter)">
          <p v-if="obstacle" class="stance muted small">
            {{ t('common.labelled', { label: t('skirmish.map.says'), value: say(obstacle) }) }}
          </p>
          <StanceFields
            class="stance"
            :fighter="fighter"
            :shelter="victim.shelter"
            @shelter="state(fighter.id, { shelter: $event })"
          />
        </template>
      </li>
    </ul>
    <PlanView
      :plan="plan"
      :label="
        blast.struckId && lines.length === 0
          ? t('skirmish.blast.nobodyElse')
          : t('skirmish.blast.settle', { count: lines.length })
      "
    />
    <p v-if="following.length > 0" class="muted small">
      {{ t('skirmish.blast.following', { names: following }) }}
    </p>
  </div>
  <form v-else class="stack" @submit.prevent="add">
    <EmptyState :text="t('skirmish.blast.empty')" />
    <div class="row wrap end">
      <LabelledNumber v-model="own.damage" :min="1" :max="99" :label="t('skirmish.field.damage')" />
      <DistanceField v-model="own.radius" :label="t('skirmish.blast.radius')" />
      <button class="button"><Bomb />{{ t('skirmish.blast.add') }}</button>
    </div>
  </form>
</template>

<style scoped>
.name {
  flex-basis: 110px;
  padding-bottom: 5px;
}
.stance {
  flex-basis: 100%;
}
li {
  column-gap: var(--space-5);
}
</style>
