<script setup lang="ts" generic="F extends Fight, Preset">
import { Crosshair } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_FIGHTERS, type Fight } from '@/core/fight/fight'
import { fighterOf } from '@/core/fight/fighters'
import type { CombatAction } from '@/core/echo/deck'
import { targetsFor, type Engagement, type GameEcho } from '@/echo/rules/in-fight'
import type { CardOrder } from '@/echo/rules/orders'
import { inCentimetres } from '@/echo/rules/unit'
import { CRITERIA, ranked, reasonFor, type Option } from '@/echo/rules/ranking'
import { DISTANCE_RANGE } from '@/core/echo/state'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { nameOf, percent, say, t } from '@/ui/kit/i18n'
import { useSession } from './session'

const props = defineProps<{ fight: F; game: GameEcho<F, Preset>; figureId: string; order: CardOrder }>()
const emit = defineEmits<{ resolve: [targetId: string, preset: Preset] }>()

const { echo } = useSession()

const fighter = computed(() => fighterOf(props.fight, props.figureId))
const chosenId = ref<string | null>(null)
const caught = ref(1)
const range = ref(0)
/** It may have moved since the last measure. */
const distance = ref(echo.value.memories[props.figureId]?.distance ?? null)

const asksDistance = computed(() => props.game.measures && props.order.action === 'ranged')

const engagement = computed((): Engagement => ({
  action: props.order.action as CombatAction,
  charging: props.order.charging,
  caught: caught.value,
  range: range.value,
  distance: distance.value === null ? null : inCentimetres(distance.value, echo.value.unit.scale),
}))
const optionsOn = (target: F['fighters'][number]): Option<Preset>[] =>
  ranked(props.game.options(fighter.value, target, engagement.value))

const targets = computed(() => {
  const all = targetsFor(props.fight, props.game, fighter.value, props.order)
  return props.order.action === 'support' ? all.filter((it) => optionsOn(it).length > 0) : all
})
const target = computed(() => targets.value.find(({ id }) => id === chosenId.value) ?? targets.value[0])
const options = computed(() => (target.value ? optionsOn(target.value) : []))
const reason = computed(() => reasonFor(options.value))
</script>

<template>
  <p v-if="game.plansOnly" class="small">{{ t('echo.option.later') }}</p>
  <p v-else-if="!target" class="small warn">
    {{ t(order.action === 'support' ? 'echo.option.noPatient' : 'echo.option.noTarget') }}
  </p>
  <template v-else>
    <div class="row wrap stated small">
      <label class="row">
        {{ t('echo.option.target') }}
        <SelectField
          :model-value="target.id"
          :label="t('common.labelled', { label: t('command.echo'), value: t('echo.option.target') })"
          :choices="targets.map((it) => ({ value: it.id, text: nameOf(it) }))"
          @update:model-value="chosenId = $event"
        />
      </label>
      <label v-if="asksDistance" class="row">
        {{ t('echo.option.distance', { scale: t(`echo.scale.${echo.unit.scale}`) }) }}
        <NumberField
          decimals
          v-bind="DISTANCE_RANGE"
          :model-value="distance"
          :label="t('echo.option.distance', { scale: t(`echo.scale.${echo.unit.scale}`) })"
          @update:model-value="distance = $event"
        />
      </label>
      <span v-if="game.ranges && order.action === 'ranged'" class="row"
        ><SelectField
          v-model="range"
          :label="t('common.labelled', { label: t('command.echo'), value: t('echo.option.range') })"
          :choices="game.ranges.map((label, value) => ({ value, text: say(label) }))"
      /></span>
      <label v-if="options.some(({ area }) => area)" class="row">
        {{ t('echo.option.caught') }}
        <NumberField v-model="caught" :min="1" :max="MAX_FIGHTERS" :label="t('echo.option.caught')" />
      </label>
    </div>
    <p v-if="asksDistance && distance === null && options.length > 1" class="small warn">
      {{ t('echo.option.unmeasured') }}
    </p>
    <div v-if="options[0] && reason" class="row wrap stated">
      <button class="button" @click="emit('resolve', target.id, options[0].preset)">
        <Crosshair /><span class="truncate">{{ t('echo.option.open', { option: options[0].label }) }}</span>
      </button>
      <p class="small">{{ say(reason.message) }} <SourceBadge :source="reason.source" /></p>
    </div>
    <p v-else class="small warn">{{ t('echo.option.none', { name: nameOf(target) }) }}</p>
    <details v-if="options.length > 1" class="small">
      <summary class="muted">{{ t('echo.option.all', { count: options.length }) }}</summary>
      <table class="table">
        <thead>
          <tr>
            <th class="label">{{ t('echo.option.name') }}</th>
            <th v-for="criterion in CRITERIA" :key="criterion" class="label">
              {{ t(`echo.criterion.${criterion}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(option, place) in options" :key="place">
            <td>
              <button class="link strong" @click="emit('resolve', target.id, option.preset)">
                {{ say(option.label) }}
              </button>
            </td>
            <td>{{ option.targets }}</td>
            <td>{{ say(Math.round(option.size * 10) / 10) }}</td>
            <td>{{ percent(option.reliability) }}</td>
            <td>{{ say(option.effects) || '–' }}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted">{{ say(game.sizeLabel) }}</p>
    </details>
  </template>
</template>

<style scoped>
.stated {
  gap: var(--space-1) var(--space-4);
}
label {
  gap: var(--space-2);
  max-width: 100%;
}
label :deep(.input) {
  min-height: 26px;
  padding-block: 0;
}
label :deep(select) {
  width: auto;
  max-width: 200px;
}
details {
  overflow-x: auto;
}
summary {
  cursor: pointer;
  outline-offset: -2px;
}
.table :is(th, td) {
  padding-inline: 3px;
}
th.label {
  font-size: var(--text-1);
}
</style>
