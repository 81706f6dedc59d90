<script setup lang="ts">
import { computed } from 'vue'
import { MISSILE_COLUMNS } from '@/games/cry-havoc/rules/fight/results'
import {
  missilesOf,
  planShot,
  RANGES,
  shotTicks,
  shotOf,
  type Shot,
} from '@/games/cry-havoc/rules/fight/shot'
import { figuresIn } from '@/games/cry-havoc/rules/fight/state'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { missileWeapons } from '@/games/cry-havoc/rules/figure'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import { say } from '@/ui/kit/i18n'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import { useBoard } from './board'
import ChoiceField from './ChoiceField.vue'
import CoverField from './CoverField.vue'
import FaceStrip from './FaceStrip.vue'
import ReadField from './ReadField.vue'
import { w } from './wording'

const { arena, actorIds, targetIds, shot: draft } = useBoard()
const only = ([id, other]: string[]): string | null => (id && !other ? id : null)

const shot = computed<Shot>(() => ({
  ...draft.value,
  shooterId: only(actorIds.value),
  targetId: only(targetIds.value),
}))
const plan = computed(() => planShot(arena.value, shot.value))
const shooter = computed(() => figuresIn(arena.value.fight, [shot.value.shooterId])[0])
const targets = computed(() => figuresIn(arena.value.fight, [shot.value.targetId]))
const weapons = computed(() =>
  (shooter.value ? missilesOf(shooter.value) : []).map((name, value) => ({ value, text: say(name) })),
)
const ranges = computed(() => {
  const weapon = shooter.value && missileWeapons(shooter.value.sheet)[draft.value.weapon]
  return RANGES.map((value) => {
    const [range, hexes] = [words(`range.${value}`), weapon?.[`${value}Range`]]
    return { value, text: hexes ? w('screen.within', { range, hexes }) : say(range) }
  })
})

function change(changes: Partial<Shot>): void {
  draft.value = { ...draft.value, ...changes }
}
</script>

<template>
  <div class="stack">
    <div class="row wrap end">
      <ChoiceField
        v-if="weapons.length > 0"
        :model-value="draft.weapon"
        :label="w('screen.weapon')"
        :choices="weapons"
        @update:model-value="change({ weapon: $event })"
      />
      <ChoiceField
        :model-value="draft.range"
        :label="w('screen.range')"
        :choices="ranges"
        @update:model-value="change({ range: $event })"
      />
      <CoverField :figures="targets" />
    </div>
    <PlanView
      :plan="plan"
      :no-die="draft.read !== null"
      @played="draft = shotOf(null, null, { weapon: draft.weapon })"
    >
      <template v-if="plan.reading" #numbers>
        <p>
          <span class="label">{{ w('screen.column') }}</span>
          <span class="strong">{{ w(`tables.${MISSILE_COLUMNS[plan.reading.column] ?? 'light'}`) }}</span>
        </p>
      </template>
      <template v-if="plan.reading && draft.read === null" #reading>
        <FaceStrip
          :table="plan.reading.table"
          :column="plan.reading.column"
          :modifier="plan.reading.die.value"
        />
      </template>
      <template v-if="plan.reading || draft.read" #beside>
        <ReadField
          :model-value="draft.read"
          :table="plan.reading?.table ?? 'missileMounted'"
          @update:model-value="change({ read: $event })"
        />
      </template>
      <ModifierTicks
        :model-value="[...draft.ticks]"
        :ticks="shotTicks(arena, shot)"
        :label="w('heading.situation')"
        better="lower"
        @update:model-value="change({ ticks: $event })"
      />
      <div class="row">
        <LabelledNumber
          :model-value="draft.extra"
          :label="w('screen.added', { label: words('number.die') })"
          :min="-20"
          :max="20"
          @update:model-value="change({ extra: $event })"
        />
      </div>
    </PlanView>
  </div>
</template>
