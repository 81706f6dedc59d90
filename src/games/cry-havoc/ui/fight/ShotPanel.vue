<script setup lang="ts">
import { computed } from 'vue'
import { MISSILE_COLUMNS } from '@/games/cry-havoc/rules/fight/results'
import { missilesOf, RANGES, shotTicks, shotOf, type Shot } from '@/games/cry-havoc/rules/fight/shot'
import { figuresIn } from '@/games/cry-havoc/rules/fight/state'
import { planShotOnMap, readShot } from '@/games/cry-havoc/rules/fight/map/shooting'
import { explainedTicks, tickedWith } from '@/games/cry-havoc/rules/fight/map/reading'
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
import { useMapTicks } from './map-ticks'
import { w } from './wording'

const { arena, actorIds, targetIds, shot: draft } = useBoard()
const only = ([id, other]: string[]): string | null => (id && !other ? id : null)

const shot = computed<Shot>(() => ({
  ...draft.value,
  shooterId: only(actorIds.value),
  targetId: only(targetIds.value),
}))
const reading = computed(() => readShot(arena.value, shot.value))
const { waived, ticked, isMeasured } = useMapTicks(
  () => reading.value,
  () => draft.value.ticks,
  (ticks) => change({ ticks }),
)
const plan = computed(() => planShotOnMap(arena.value, shot.value, waived.value))
const offered = computed(() => {
  const ticks = tickedWith(reading.value, draft.value.ticks, waived.value)
  return [
    ...reading.value.measures,
    ...explainedTicks(shotTicks(arena.value, { ...shot.value, ticks }), reading.value),
  ]
})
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
        v-if="!isMeasured('range')"
        :model-value="draft.range"
        :label="w('screen.range')"
        :choices="ranges"
        @update:model-value="change({ range: $event })"
      />
      <CoverField v-if="!isMeasured('cover')" :figures="targets" />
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
      <ModifierTicks v-model="ticked" :ticks="offered" :label="w('heading.situation')" better="lower" />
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
