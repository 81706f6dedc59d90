<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import {
  meleeTicks,
  possibleSupport,
  possibleTactics,
  supportOf,
  withTactic,
  sequelOf,
  type Melee,
} from '@/games/cry-havoc/rules/fight/engagement'
import { tacticName } from '@/games/cry-havoc/rules/fight/melee'
import { ODDS } from '@/games/cry-havoc/rules/fight/results'
import { figuresIn, type HavocFighter } from '@/games/cry-havoc/rules/fight/state'
import { planMeleeOnMap, readMelee } from '@/games/cry-havoc/rules/fight/map/melee'
import { explainedTicks, SILENT } from '@/games/cry-havoc/rules/fight/map/reading'
import { words } from '@/games/cry-havoc/rules/fight/words'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import type { Choice } from '@/ui/kit/SelectField.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import { useBoard } from './board'
import ChoiceField from './ChoiceField.vue'
import FaceStrip from './FaceStrip.vue'
import ReadField from './ReadField.vue'
import { useMapTicks } from './map-ticks'
import { w } from './wording'

const EXTRAS = [
  { key: 'attack', label: 'attack', limit: 999 },
  { key: 'defence', label: 'defence', limit: 999 },
  { key: 'columns', label: 'shift', limit: 14 },
  { key: 'die', label: 'die', limit: 20 },
] as const

const { arena, actorIds, targetIds, melee: draft } = useBoard()
const figures = (ids: readonly string[]): HavocFighter[] => figuresIn(arena.value.fight, ids)
const asChoice = (figure: HavocFighter): Choice<string> => ({ value: figure.id, text: nameOf(figure) })

const melee = computed<Melee>(() => ({
  ...draft.value,
  attackerIds: actorIds.value,
  defenderIds: targetIds.value,
}))
const reading = computed(() => readMelee(arena.value, melee.value))
const { waived, ticked } = useMapTicks(
  () => reading.value,
  () => draft.value.ticks,
  (ticks) => change({ ticks }),
)
const plan = computed(() => planMeleeOnMap(arena.value, melee.value, waived.value))
const support = computed(() => supportOf(arena.value.fight, melee.value))
const supporters = computed(() => [
  { value: '', text: w('screen.addSupport') },
  ...possibleSupport(arena.value.fight, melee.value).map(asChoice),
])
const tactics = computed(() =>
  possibleTactics(arena.value.fight, melee.value).map((value) => ({ value, text: say(tacticName(value)) })),
)
const crowds = computed(() =>
  [
    { list: actorIds, label: w('screen.takesBlow.attackerIds') },
    { list: targetIds, label: w('screen.takesBlow.defenderIds') },
  ].filter(({ list }) => list.value.length > 1),
)

function change(changes: Partial<Melee>): void {
  draft.value = { ...draft.value, ...changes }
}
</script>

<template>
  <div class="stack">
    <div class="row wrap end">
      <ChoiceField
        :model-value="draft.tactic"
        :label="w('screen.tactic')"
        :choices="tactics"
        @update:model-value="change(reading === SILENT ? withTactic(draft, $event) : { tactic: $event })"
      />
      <LabelledNumber
        v-if="draft.tactic === 'passingCharge'"
        :model-value="draft.passes"
        :label="w('screen.passes')"
        :min="1"
        :max="14"
        @update:model-value="change({ passes: $event })"
      />
      <ChoiceField
        v-for="{ list, label } in crowds"
        :key="label"
        :model-value="list.value[0] ?? ''"
        :label="label"
        :choices="figures(list.value).map(asChoice)"
        @update:model-value="list.value = [...new Set([$event, ...list.value])]"
      />
      <ChoiceField
        :key="support.length"
        model-value=""
        :label="w('screen.support')"
        :choices="supporters"
        @update:model-value="change({ supportIds: [...draft.supportIds, $event] })"
      />
      <button
        v-for="figure in support"
        :key="figure.id"
        class="button compact"
        :aria-label="t('common.remove', { name: nameOf(figure) })"
        @click="change({ supportIds: draft.supportIds.filter((id) => id !== figure.id) })"
      >
        {{ nameOf(figure) }}<X />
      </button>
    </div>
    <PlanView :plan="plan" :no-die="draft.read !== null" @played="draft = sequelOf(draft)">
      <template v-if="plan.reading" #numbers>
        <p class="column" :title="w('screen.shiftedFrom', { column: ODDS[plan.reading.unshifted] ?? '' })">
          <span class="label">{{ w('screen.column') }}</span>
          <output class="numeral" :aria-label="w('screen.column')">{{ ODDS[plan.reading.column] }}</output>
        </p>
      </template>
      <template #reading>
        <p v-if="plan.reversal" class="warn strong small" role="status">{{ say(plan.reversal) }}</p>
        <FaceStrip
          v-if="plan.reading && draft.read === null"
          :table="plan.reading.table"
          :column="plan.reading.column"
          :modifier="plan.reading.die.value"
        />
      </template>
      <template v-if="plan.reading || draft.read" #beside>
        <ReadField
          :model-value="draft.read"
          :table="plan.reading?.table ?? 'meleeMounted'"
          @update:model-value="change({ read: $event })"
        />
      </template>
      <ModifierTicks
        v-model="ticked"
        :ticks="explainedTicks(meleeTicks(arena, melee), reading)"
        :label="w('heading.situation')"
        better="higher"
      />
      <div class="row wrap" role="group" :aria-label="w('screen.adjust')">
        <LabelledNumber
          v-for="{ key, label, limit } in EXTRAS"
          :key="key"
          :model-value="draft.extra[key]"
          :label="w('screen.added', { label: words(`number.${label}`) })"
          :min="-limit"
          :max="limit"
          @update:model-value="change({ extra: { ...draft.extra, [key]: $event } })"
        />
      </div>
    </PlanView>
  </div>
</template>

<style scoped>
.column {
  margin-left: auto;
  color: var(--accent);
}
</style>
