<script setup lang="ts">
import { xor } from 'es-toolkit/array'
import { computed, shallowRef } from 'vue'
import { msg } from '@/core/i18n/message'
import { geometryOf } from '@/core/map/placement'
import type { Tick } from '@/core/explain/ticks'
import { STRESS_ORDER, MORALE_COUNTS } from '@/games/skirmish/rules/fight/charts'
import {
  groupTest,
  moraleCounts,
  moraleTerm,
  plainCheck,
  REASONS,
  testerOf,
  planMorale,
  recounted,
  type Group,
  type MoraleCheck,
  type Reason,
  type MoraleCounts,
} from '@/games/skirmish/rules/fight/morale'
import { surroundingsOf } from '@/games/skirmish/rules/fight/map/morale'
import { MAX_COUNT } from '@/games/skirmish/rules/fight/state'
import { stressOrder } from '@/games/skirmish/rules/fight/stress'
import { EXTRA_RANGE } from '@/games/skirmish/rules/fight/test'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { nameOf, signed, t } from '@/ui/kit/i18n'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import ReminderNote from '@/ui/features/miniatures/ReminderNote.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import LastResult from './LastResult.vue'
import MapFacts from './MapFacts.vue'
import { useTable } from './use-table'

const COLUMNS = ['nearArmor', 'leaderless', 'chosen'] as const
const REASON_TICKS = REASONS.map((id): Tick<Reason> => ({
  id,
  label: msg(`skirmish.reason.${id}`),
  source: id === 'stressed' ? 'house' : 'book:Moral',
}))

/** Key it by the group. */
const props = defineProps<{ group: Group }>()

const { fight, rules, edit } = useTable()
const stated = shallowRef<Partial<MoraleCheck>>({})
const state = (changes: Partial<MoraleCheck>): void => void (stated.value = { ...stated.value, ...changes })

const check = computed((): MoraleCheck => ({
  ...plainCheck(fight.value, props.group.members[0].id),
  ...stated.value,
}))
const facts = computed(() => surroundingsOf(fight.value, props.group.members).facts)
const counts = computed(() => moraleCounts(fight.value, props.group))
const score = computed(() => groupTest(fight.value, check.value, rules.value).score.value)
const plan = computed(() => planMorale(fight.value, check.value, rules.value))

function recount(key: keyof MoraleCounts, count: number): void {
  edit(msg(`skirmish.count.${key}`), recounted(fight.value, props.group, key, count))
}
</script>

<template>
  <ModifierTicks
    :model-value="check.reasons"
    :ticks="REASON_TICKS"
    :label="t('skirmish.morale.reasons')"
    @update:model-value="state({ reasons: $event })"
  />
  <MapFacts :facts="facts" />
  <PlanView :plan="plan" :label="t('skirmish.morale.roll')" @played="stated = {}">
    <template #numbers
      ><span class="muted">{{
        t('skirmish.morale.under', { name: nameOf(testerOf(group, rules)), score })
      }}</span></template
    >
    <template #result><LastResult :ids="group.members.map(({ id }) => id)" /></template>
  </PlanView>
  <PanelBox :title="t('skirmish.table.morale')">
    <ul class="counts">
      <li v-for="key in MORALE_COUNTS" :key="key" class="row small">
        <NumberField
          v-bind="{ min: 0, max: MAX_COUNT }"
          :model-value="counts[key]"
          :label="t(`skirmish.count.${key}`)"
          @update:model-value="recount(key, $event)"
        />
        <span class="grow">{{ t(`skirmish.count.${key}`) }}</span>
        <span v-if="moraleTerm(key, counts[key], rules).amount" class="strong">{{
          signed(moraleTerm(key, counts[key], rules).amount)
        }}</span>
      </li>
    </ul>
    <LabelledNumber
      :model-value="check.extra"
      v-bind="EXTRA_RANGE"
      :label="t('skirmish.fight.extra')"
      @update:model-value="state({ extra: $event })"
    />
    <ReminderNote v-if="fight.flow.explosions > 0 && !geometryOf(fight)" source="book:Moral">{{
      t('skirmish.reminder.explosions', { count: fight.flow.explosions })
    }}</ReminderNote>
  </PanelBox>
  <PanelBox :title="t('skirmish.morale.order')">
    <p class="muted small">
      {{ STRESS_ORDER.map((it, index) => `${index + 1}. ${t(`skirmish.stressOrder.${it}`)}`).join(' · ') }}
    </p>
    <table class="table small">
      <thead>
        <tr>
          <th>{{ t('skirmish.morale.figure') }}</th>
          <th v-for="column in COLUMNS" :key="column" class="tick">{{ t(`skirmish.morale.${column}`) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(it, index) in stressOrder(group.members, check, rules)" :key="it.id">
          <td>
            <span class="muted">{{ index + 1 }}.</span> {{ nameOf(it) }}
            <span v-if="it.status.stress > 0" class="tag warn">{{
              t(`skirmish.stress.${it.status.stress}`)
            }}</span>
          </td>
          <td v-for="column in COLUMNS" :key="column" class="tick">
            <input
              type="checkbox"
              :checked="check[column].includes(it.id)"
              :aria-label="t('common.labelled', { label: nameOf(it), value: t(`skirmish.morale.${column}`) })"
              @change="state({ [column]: xor(check[column], [it.id]) })"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </PanelBox>
</template>

<style scoped>
.counts {
  columns: 215px;
  column-gap: var(--space-7);
}
.counts > li {
  padding-block: 1px;
  line-height: 1.1;
  break-inside: avoid;
}
.table .tick {
  width: 72px;
  text-align: center;
}
</style>
