<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { msg } from '@/core/i18n/message'
import { armorClass } from '@/games/halo/rules/armor'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { setInitiative } from '@/games/halo/rules/fight/initiative'
import { INITIATIVE_RANGE } from '@/games/halo/rules/fight/state'
import { setHitPoints, setShieldPoints } from '@/games/halo/rules/health'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { healthTone } from '@/ui/kit/health-tone'
import NumberField from '@/ui/kit/NumberField.vue'
import PoolGauge from '@/games/halo/ui/sheet/PoolGauge.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import AilmentsMenu from './AilmentsMenu.vue'
import { notesOn, seatNotes } from './figure-state'
import FigureDialog from './FigureDialog.vue'
import FigureMenu from './FigureMenu.vue'
import StanceMenu from './StanceMenu.vue'
import { useFighter } from './use-fighter'
import { placeOf } from '@/core/map/placement'

const props = defineProps<{ id: string; acting: boolean; targeted: boolean; hostile: boolean }>()
defineEmits<{ pick: []; act: [] }>()

const { fight, arena, fighter, name, sheet, subject, change, edit } = useFighter(props.id)
const detailed = ref(false)

const status = computed(() => fighter.value.status)
const side = computed(() => fight.value.sides.find(({ id }) => id === fighter.value.sideId))
const sideName = computed(() => say(side.value?.name ?? ''))
const invitation = computed(() =>
  t(props.hostile ? 'halo.tracker.target' : 'halo.tracker.actWith', { name: name.value }),
)
const current = computed(() => fight.value.flow.current.includes(props.id))
const fighting = computed(() => isFighting(fighter.value, arena.value.rules))
const health = computed(() => hitPoints(subject.value))
const shield = computed(() => shieldPoints(subject.value))
const notes = computed(() => [
  ...notesOn(fighter.value, arena.value.rules, placeOf(fight.value, fighter.value) !== null),
  ...seatNotes(fight.value, fighter.value),
])
const notesId = useId()
/** A long name is cut before its number, which tells one minion from the next. */
const nameParts = computed(() => name.value.split(/(?= \d+$)/))
</script>

<template>
  <li
    class="figure"
    :class="{ current, acting, targeted, out: !fighting, friendly: side?.friendly }"
    :aria-label="name"
    :aria-current="current"
  >
    <NumberField
      v-if="status.initiative !== null"
      v-bind="INITIATIVE_RANGE"
      class="initiative bare numeral"
      lazy
      :model-value="status.initiative"
      :label="t('halo.tracker.initiativeOf', { name })"
      :title="t('halo.initiative')"
      @update:model-value="edit(msg('halo.initiative'), setInitiative(fight, id, $event))"
    />
    <span v-else class="initiative numeral muted">–</span>
    <div class="controls">
      <button
        class="who strong"
        aria-keyshortcuts="ArrowUp ArrowDown"
        :aria-label="dotted([invitation, sideName])"
        :aria-describedby="notesId"
        :aria-pressed="hostile ? targeted : acting"
        :title="invitation"
        @click="$emit('pick')"
      >
        <span class="truncate">{{ nameParts[0] }}</span><span class="number">{{ nameParts[1] }}</span>
        <Crosshair v-if="targeted" class="bad" />
      </button>
      <span v-if="fighting" class="armor">
        <span class="label">{{ t('halo.armorClass.normal.short') }}</span>
        <ExplainedNumber class="strong" :explained="armorClass(sheet, status.aware ? 'normal' : 'unaware')" />
      </span>
      <PoolGauge
        v-if="shield.max.value > 0"
        class="shield"
        :pool="shield"
        :label="t('halo.shieldPoints.short')"
        tone="shield"
        @set="change(msg('halo.shieldPoints'), setShieldPoints(subject, $event))"
      />
      <PoolGauge
        class="health"
        :pool="health"
        :label="t('halo.hitPoints.short')"
        :tone="healthTone(health.current / health.max.value)"
        @set="change(msg('halo.hitPoints'), setHitPoints(subject, $event))"
      />
      <StanceMenu :id="id" />
      <AilmentsMenu :name="name" />
      <FigureMenu :id="id" @details="detailed = true" @act="$emit('act')" />
    </div>
    <p :id="notesId" class="notes truncate" :title="dotted(notes.map(({ text }) => text))">
      <span v-for="({ text, tone }, index) in notes" :key="index" :class="tone">{{ say(text) }}</span>
      <span v-if="notes.length === 0 || fight.sides.length > 2" class="muted">{{ sideName }}</span>
    </p>
    <FigureDialog v-if="detailed" :id="id" @close="detailed = false" />
  </li>
</template>

<style scoped>
/* Its height never changes, so that wounds push no other row out of view. */
.figure {
  --side: var(--bad);
  --edge: var(--line);
  display: grid;
  flex: none;
  grid-template: 24px 1fr / 28px minmax(0, 1fr);
  column-gap: var(--space-2);
  height: var(--row);
  padding-right: 1px;
  border-left: 3px solid var(--side);
  background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--edge);
}
.friendly {
  --side: var(--shield);
}
.out {
  --side: var(--line-strong);
  background: var(--ground);
  color: var(--muted);
}
.current {
  background: color-mix(in srgb, var(--accent) 10%, var(--panel));
}
.acting {
  --edge: var(--accent);
}
.targeted {
  --edge: var(--bad);
}
.figure :deep(.initiative) {
  --width: 28px;
  grid-row: span 2;
  align-self: center;
  padding: 0;
  font: 600 var(--text-5)/1.1 var(--display);
  text-align: center;
}
.controls,
.who {
  display: flex;
  align-items: center;
}
.who {
  flex: 1;
  min-width: 0;
  height: 24px;
  font-size: var(--text-3);
}
.who:hover {
  color: var(--accent);
}
.number {
  margin-right: var(--space-2);
  white-space: pre;
}
.who svg.lucide {
  flex: none;
  width: 13px;
  height: 13px;
}
.armor {
  display: inline-flex;
  align-items: baseline;
  gap: var(--space-1);
  font-size: var(--text-2);
}
.controls > .gauge {
  flex: none;
  gap: 0;
  margin-inline: var(--space-1);
}
.controls > .health {
  min-width: 54px;
}
.controls .gauge :deep(.current.input) {
  min-width: 24px;
  min-height: 24px;
  margin: 0 0 -4px auto;
  padding: 0 2px;
  font-size: var(--text-5);
}
.controls .gauge :deep(.max) {
  font-size: var(--text-2);
}
.controls .gauge :deep(.meter) {
  height: 3px;
}
.gauge :deep(.label),
.shield :deep(.max) {
  display: none;
}
.controls :deep(.button.icon) {
  flex: none;
  width: 24px;
  min-height: 24px;
  color: var(--muted);
}
.controls :deep(.button.lit) {
  color: var(--accent);
}
.notes {
  font-size: var(--text-1);
  line-height: 12px;
}
.notes > * + *::before {
  content: ' · ';
  color: var(--muted);
}
@container order (width < 400px) {
  .armor {
    display: none;
  }
}
</style>
