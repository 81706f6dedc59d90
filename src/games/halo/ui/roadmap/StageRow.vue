<script setup lang="ts">
import { ArrowDown, ArrowUp, Eye, X } from '@lucide/vue'
import { computed, nextTick } from 'vue'
import { firstFew, msg, type Label } from '@/core/i18n/message'
import { offerOf, offerUnmet } from '@/games/halo/rules/advancement/offers'
import { planPurchase } from '@/games/halo/rules/advancement/plans'
import type { Duel } from '@/games/halo/rules/roadmap/duel'
import { canPrepare, moveGoal, prepareGoal, removeGoal } from '@/games/halo/rules/roadmap/edits'
import { sideEffects } from '@/games/halo/rules/roadmap/figures'
import type { Stage } from '@/games/halo/rules/roadmap/roadmap'
import { entryPresenter } from '@/games/halo/ui/presenter'
import PrerequisiteList from '@/games/halo/ui/progress/PrerequisiteList.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { today } from '@/formats/today'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import ChangedValue from './ChangedValue.vue'
import { worded } from './measures'
import { useRoadmap } from './use-roadmap'

const CHANGES_SHOWN = 4

const props = defineProps<{ stage: Stage; index: number; enemy: Label; duel: Duel | undefined }>()
defineEmits<{ view: [] }>()
const { sheet, subject, rules, catalogue, change, act } = useSheet()
const { roadmap, extend } = useRoadmap()

const named = computed(() => ({ name: props.stage.label, number: props.index + 1 }))
/** The same purchase, as it would be made today. */
const offer = computed(() => props.stage.isNext && offerOf(subject.value, catalogue.value, props.stage.goal))
const lacking = computed(() => props.stage.offer?.prerequisites.filter(({ met }) => !met) ?? [])
const isPreparable = computed(() => canPrepare(subject.value, catalogue.value, props.stage))
const shifts = computed(() => props.duel?.highlights(props.stage.before, props.stage.after))
const gives = computed(() => {
  const { before, after, offer: planned } = props.stage
  return planned?.entry?.kind === 'talent'
    ? entryPresenter.summary(planned.entry, catalogue.value)
    : firstFew(sideEffects(before, after, rules.value), CHANGES_SHOWN)
})

async function move(by: number, { currentTarget: button }: Event): Promise<void> {
  const moved = moveGoal(sheet.value, roadmap.value, props.index, props.index + by)
  if (moved === sheet.value) return
  change(msg('halo.roadmap.reordered'), moved)
  // A row that is moved in the page loses the focus.
  await nextTick()
  if (button instanceof HTMLElement) button.focus()
}

function remove(): void {
  const label = msg('halo.roadmap.removed', { name: props.stage.label })
  change(label, removeGoal(sheet.value, roadmap.value, props.index), { offerUndo: true })
}

function prepare(): void {
  extend(msg('halo.roadmap.prepared', { name: props.stage.label }), () =>
    prepareGoal(subject.value, catalogue.value, props.index, newId),
  )
}
</script>

<template>
  <div class="stage" :class="{ due: stage.offer && stage.missions === 0 }">
    <span class="number numeral" aria-hidden="true">{{ index + 1 }}</span>
    <div class="details">
      <p class="row baseline">
        <span class="strong grow anywhere" :class="{ muted: !stage.offer }">{{ say(stage.label) }}</span>
        <template v-if="stage.offer">
          <ExplainedNumber class="numeral" :explained="stage.offer.cost" />
          <span class="label">{{ t('halo.ledger.amount') }}</span>
        </template>
      </p>
      <p v-if="!stage.offer" class="warn small">{{ t('halo.roadmap.gone') }}</p>
      <p v-if="gives.length > 0" class="muted small">{{ dotted(gives) }}</p>
      <p v-for="shift in shifts" :key="shift.side" class="odds row small">
        <span class="grow">
          {{ t(`halo.roadmap.${shift.side}.${shift.measure}`, { enemy }) }}
          <span class="means muted">{{ say(shift.means) }}</span>
        </span>
        <ChangedValue v-bind="worded(shift, shift.measure)" />
      </p>
      <p v-if="stage.offer && gives.length === 0 && shifts?.length === 0" class="muted small">
        {{ t('halo.roadmap.noShift') }}
      </p>
      <div v-if="lacking.length > 0" class="notice">
        <PrerequisiteList :prerequisites="lacking" />
        <button v-if="isPreparable" class="button compact" @click="prepare">
          {{ t('halo.roadmap.prepare') }}
        </button>
      </div>
      <div class="controls row snug wrap">
        <span class="total muted small tabular">{{
          t('halo.roadmap.runningTotal', { total: stage.total })
        }}</span>
        <IconButton :icon="Eye" :label="t('halo.roadmap.view', named)" @click="$emit('view')" />
        <IconButton
          :icon="ArrowUp"
          :label="t('halo.roadmap.earlier', named)"
          :aria-disabled="index === 0"
          @click="move(-1, $event)"
        />
        <IconButton
          :icon="ArrowDown"
          :label="t('halo.roadmap.later', named)"
          :aria-disabled="index === roadmap.stages.length - 1"
          @click="move(1, $event)"
        />
        <IconButton :icon="X" :label="t('halo.roadmap.remove', named)" @click="remove" />
        <button
          class="button compact"
          :class="
            offer && offerUnmet(sheet, offer).length === 0 ? { primary: stage.missions === 0 } : 'quiet'
          "
          :disabled="!offer"
          :aria-label="t('halo.roadmap.buy', named)"
          @click="offer && act(planPurchase(sheet, offer, today(), newId))"
        >
          {{ t('halo.offer.buy') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.stage {
  --disc: 24px;
  position: relative;
  display: grid;
  grid-template-columns: var(--disc) minmax(0, 1fr);
  gap: var(--space-4);
}
/* The thread from one step to the next. */
.stage::before {
  content: '';
  position: absolute;
  inset: calc(var(--disc) + var(--space-2)) auto var(--space-2) calc(var(--disc) / 2);
  border-left: 1px solid var(--line-strong);
}
.number {
  display: grid;
  place-items: center;
  height: var(--disc);
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: var(--muted);
  font-size: var(--text-3);
}
.due .number {
  border-color: var(--accent);
  background: var(--wash);
  color: var(--accent);
}
.details {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding-bottom: var(--space-4);
}
.odds {
  padding: var(--space-1) var(--space-3);
  background: var(--sunken);
}
.means {
  display: block;
}
.controls {
  justify-content: end;
}
.total {
  margin-right: auto;
}
.controls > .button.icon {
  width: 24px;
}
</style>
