<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { msg } from '@/core/i18n/message'
import { duelWith, enemyOf } from '@/games/halo/rules/roadmap/duel'
import { setGoalsEnemy } from '@/games/halo/rules/roadmap/edits'
import { whenAffordable } from '@/games/halo/rules/roadmap/words'
import { grouped } from '@/games/halo/ui/npcs/groups'
import { useTemplates } from '@/games/halo/ui/npcs/use-templates'
import { useSheet } from '@/games/halo/ui/use-sheet'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import FutureDialog from './FutureDialog.vue'
import StageRow from './StageRow.vue'
import { useRoadmap } from './use-roadmap'

const { sheet, rules, catalogue, change } = useSheet()
const { roadmap } = useRoadmap()
const { templates } = useTemplates()

const last = computed(() => roadmap.value.stages.at(-1))
const enemy = computed(() => enemyOf(sheet.value, templates.value))
const duel = computed(() => enemy.value && duelWith(enemy.value.sheet, rules.value, catalogue.value))
const enemies = computed(() =>
  grouped(templates.value).flatMap((group) =>
    group.templates.map(({ id, name }) => ({ value: id, text: dotted([name, group.name]) })),
  ),
)

const viewing = ref(-1)
const viewed = computed(() => roadmap.value.stages[viewing.value])
// An undo may take the step away from under its preview.
watchEffect(() => viewed.value ?? (viewing.value = -1))
</script>

<template>
  <div v-if="last" class="summary figures">
    <FigureCell :label="t('halo.roadmap.totalCost')">{{ say(last.total) }}</FigureCell>
    <FigureCell :label="t('halo.roadmap.award')"><ExplainedNumber :explained="roadmap.award" /></FigureCell>
    <FigureCell :label="t('halo.roadmap.missions')">{{ say(last.missions) }}</FigureCell>
  </div>
  <label v-if="enemy" class="row">
    <span class="label">{{ t('halo.roadmap.enemy') }}</span>
    <SelectField
      :model-value="enemy.id"
      :label="t('halo.roadmap.enemy')"
      :choices="enemies"
      @update:model-value="change(msg('halo.roadmap.enemyOfPlan'), setGoalsEnemy(sheet, $event))"
    />
  </label>
  <ol>
    <li v-for="(stage, index) in roadmap.stages" :key="stage.goal.uid">
      <p
        class="label"
        :class="[
          stage.missions === roadmap.stages[index - 1]?.missions ? 'visually-hidden' : 'milestone row',
          { accent: stage.missions === 0 },
        ]"
      >
        {{ say(whenAffordable(stage)) }}
      </p>
      <StageRow
        :stage="stage"
        :index="index"
        :enemy="enemy?.name ?? ''"
        :duel="duel"
        @view="viewing = index"
      />
    </li>
  </ol>
  <FutureDialog
    v-if="viewed"
    :stage="viewed"
    :index="viewing"
    :enemy="enemy?.name ?? ''"
    :duel="duel"
    @show="viewing = $event"
    @close="viewing = -1"
  />
</template>

<style scoped>
.summary {
  --figure-size: var(--text-7);
  padding-top: var(--space-4);
  background: var(--sunken);
}
.milestone {
  margin-block: var(--space-2) var(--space-4);
}
.milestone:not(.accent) {
  color: var(--text);
}
.milestone::after {
  content: '';
  flex: 1;
  border-top: 1px solid var(--line);
}
</style>
