<script setup lang="ts">
import { Bell, BellOff, Crosshair, Droplet, EyeOff } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { msg } from '@/core/i18n/message'
import { armorClass } from '@/games/halo/rules/armor'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { setInitiative } from '@/games/halo/rules/fight/initiative'
import { INITIATIVE_RANGE } from '@/games/halo/rules/fight/state'
import { nameVitalState, setHitPoints, setShieldPoints } from '@/games/halo/rules/health'
import { COVERS } from '@/games/halo/rules/play/blow'
import { hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { healthTone } from '@/ui/kit/health-tone'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import MemberAilments from '@/games/halo/ui/party/MemberAilments.vue'
import PoolGauge from '@/games/halo/ui/sheet/PoolGauge.vue'
import { dotted, say, t } from '@/ui/kit/i18n'
import FigureDialog from './FigureDialog.vue'
import FigureMenu from './FigureMenu.vue'
import { useFighter } from './use-fighter'

const props = defineProps<{ id: string; acting: boolean; targeted: boolean; hostile: boolean }>()
defineEmits<{ pick: []; act: [] }>()

const { fight, arena, fighter, name, sheet, subject, change, edit, setStatus } = useFighter(props.id)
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
const covers = computed(() =>
  COVERS.map((value) => ({ value, text: t(value ? `halo.cover.${value}` : 'halo.tracker.noCover') })),
)

const row = useTemplateRef('row')
watch(
  () => props.acting,
  (acting) => acting && row.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <li
    ref="row"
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
    <button
      class="who"
      aria-keyshortcuts="ArrowUp ArrowDown"
      :aria-label="dotted([invitation, sideName])"
      :aria-pressed="hostile ? targeted : acting"
      :title="invitation"
      @click="$emit('pick')"
    >
      <span class="name row">
        <span class="strong">{{ name }}</span>
        <Crosshair v-if="targeted" class="bad" />
      </span>
      <!-- The space keeps the name and the side apart for voice control. -->
      <span class="side muted truncate">{{ ` ${sideName}` }}</span>
    </button>
    <div class="pools">
      <PoolGauge
        v-if="shield.max.value > 0"
        :pool="shield"
        :label="t('halo.shieldPoints.short')"
        tone="shield"
        @set="change(msg('halo.shieldPoints'), setShieldPoints(subject, $event))"
      />
      <PoolGauge
        :pool="health"
        :label="t('halo.hitPoints.short')"
        :tone="healthTone(health.current / health.max.value)"
        @set="change(msg('halo.hitPoints'), setHitPoints(subject, $event))"
      />
    </div>
    <FigureMenu :id="id" @details="detailed = true" @act="$emit('act')" />
    <div class="state row wrap small">
      <template v-if="fighting">
        <span class="armor">
          <span class="label">{{ t('halo.armorClass.normal.short') }}</span>
          <ExplainedNumber
            class="strong"
            :explained="armorClass(sheet, status.aware ? 'normal' : 'unaware')"
          />
        </span>
        <SelectField
          class="cover bare"
          :class="status.cover ? 'strong' : 'muted'"
          :model-value="status.cover"
          :label="t('halo.tracker.coverOf', { name })"
          :title="t('halo.cover')"
          :choices="covers"
          @update:model-value="setStatus(msg('halo.cover'), { cover: $event })"
        />
        <IconButton
          :icon="status.aware ? Bell : BellOff"
          :label="t('halo.tracker.unawareOf', { name })"
          :aria-pressed="!status.aware"
          @click="setStatus(msg('halo.tracker.awareness'), { aware: !status.aware })"
        />
        <span v-if="status.surprised" class="tag warn">{{ t('halo.tracker.surprised') }}</span>
        <span v-if="status.reacted" class="tag muted">{{ t('halo.tracker.hasReacted') }}</span>
      </template>
      <span v-if="status.withdrawn" class="tag strong">{{ t(`halo.tracker.${status.withdrawn}`) }}</span>
      <span v-if="fighter.hidden" class="tag muted"><EyeOff />{{ t('fight.hidden') }}</span>
      <button
        v-if="sheet.state.bleeds > 0 && !sheet.state.dead"
        class="tag bad link"
        :aria-label="t('common.labelled', { label: t('halo.bleeds'), value: say(sheet.state.bleeds) })"
        :title="t('halo.bleeds')"
        @click="detailed = true"
      >
        <Droplet />{{ sheet.state.bleeds }}
      </button>
      <span v-if="sheet.state.dead" class="tag muted strong">{{ say(nameVitalState(subject)) }}</span>
      <MemberAilments v-else terse />
    </div>
    <FigureDialog v-if="detailed" :id="id" @close="detailed = false" />
  </li>
</template>

<style scoped>
.figure {
  --side: var(--bad);
  display: grid;
  grid-template-columns: 34px minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 0 var(--space-2);
  padding: 3px 2px 4px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--side);
  background: var(--panel);
}
.friendly {
  --side: var(--shield);
}
.out {
  border-style: dashed dashed dashed solid;
  border-left-color: var(--line-strong);
  background: none;
  color: var(--muted);
}
.current {
  background: color-mix(in srgb, var(--accent) 10%, var(--panel));
}
.acting {
  border-color: var(--accent) var(--accent) var(--accent) var(--side);
}
.targeted {
  border-color: var(--bad) var(--bad) var(--bad) var(--side);
}
.figure :deep(.initiative) {
  --width: 34px;
  grid-row: span 2;
  font: 600 var(--text-6)/1.1 var(--display);
  text-align: center;
}
.who {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  line-height: 1.15;
}
.who:hover .name {
  color: var(--accent);
}
/* It wraps, since a minion's number is at its end. */
.name {
  gap: var(--space-2);
  overflow-wrap: anywhere;
  text-wrap: balance;
}
.side {
  font-size: var(--text-2);
}
.pools {
  display: grid;
  min-width: 80px;
}
.figure .pools :deep(.gauge) {
  gap: 0;
}
.figure .pools :deep(.current.input) {
  min-height: 24px;
  margin-left: auto;
  font-size: var(--text-6);
}
.figure .pools :deep(.max) {
  font-size: var(--text-4);
}
.state {
  grid-column: 2 / -1;
  gap: var(--space-1) var(--space-2);
}
.state > .ailments {
  display: contents;
}
.state > .button,
.state > .cover {
  min-height: 24px;
}
.armor {
  display: inline-flex;
  align-items: baseline;
  gap: var(--space-2);
}
.cover {
  width: auto;
  padding-block: 0;
  field-sizing: content;
}
.tag {
  min-height: 24px;
}
.tag svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
