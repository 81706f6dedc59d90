<script setup lang="ts">
import { Crown } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { msg } from '@/core/i18n/message'
import { ARMOR_CLASSES } from '@/games/halo/rules/vocabulary'
import { armorClass } from '@/games/halo/rules/armor'
import { setFatigue } from '@/games/halo/rules/fatigue'
import { setBleeds, setFatePoints, setHitPoints, setShieldPoints } from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { fatePoints, hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { MAX_BLEEDS, TALLY_RANGE } from '@/games/halo/rules/sheet'
import { identityOf } from '@/games/halo/rules/stat-block'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import { healthTone } from '@/ui/kit/health-tone'
import NumberField from '@/ui/kit/NumberField.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import PoolGauge from '@/games/halo/ui/sheet/PoolGauge.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, nameOf, percent, t } from '@/ui/kit/i18n'
import { likeness } from '@/games/halo/rules/likeness'
import MemberAilments from './MemberAilments.vue'
import MemberWeapon from './MemberWeapon.vue'
import type { Prospect } from './use-group-test'

defineProps<{ leader: boolean; present: boolean; prospect?: Prospect }>()
defineEmits<{ toggle: [] }>()

const { id, character, sheet, subject, change } = useSheet()
const name = computed(() => nameOf(character.value))
const health = computed(() => hitPoints(subject.value))
const shield = computed(() => shieldPoints(subject.value))
const fate = computed(() => fatePoints(subject.value))
</script>

<template>
  <article class="card" :class="{ absent: !present }" :aria-label="name">
    <header class="row">
      <PortraitImage :portrait-id="character.portraitId" :emblem="{ id, likeness: likeness(sheet) }" />
      <div class="grow">
        <h2 class="name row">
          <RouterLink
            class="link strong truncate"
            :title="name"
            :to="{ name: 'character', params: { id, tab: 'play' } }"
          >
            {{ name }}
          </RouterLink>
          <Crown v-if="leader" class="muted" role="img" aria-hidden="false" :aria-label="t('cast.leader')" />
        </h2>
        <p class="muted small truncate">{{ character.player || dotted(identityOf(sheet)) }}</p>
      </div>
      <input
        type="checkbox"
        :checked="present"
        :aria-label="t('halo.party.present', { name })"
        :title="t('halo.party.present', { name })"
        @change="$emit('toggle')"
      />
    </header>
    <div class="pools">
      <PoolGauge
        :pool="health"
        :label="t('halo.hitPoints.short')"
        :tone="healthTone(health.current / health.max.value)"
        @set="change(msg('halo.hitPoints'), setHitPoints(subject, $event))"
      />
      <PoolGauge
        v-if="shield.max.value > 0"
        :pool="shield"
        :label="t('halo.shieldPoints.short')"
        tone="shield"
        @set="change(msg('halo.shieldPoints'), setShieldPoints(subject, $event))"
      />
    </div>
    <div class="figures">
      <FigureCell v-for="kind in ARMOR_CLASSES" :key="kind" :label="t(`halo.armorClass.${kind}.short`)">
        <ExplainedNumber :explained="armorClass(sheet, kind)" />
      </FigureCell>
      <FigureCell v-if="!isMachine(sheet)" :label="t('halo.fatePoints.short')">
        <NumberField
          class="bare"
          :model-value="fate.current"
          :min="0"
          :max="fate.max.value"
          :label="t('halo.fatePoints')"
          @update:model-value="change(msg('halo.fatePoints'), setFatePoints(subject, $event))"
        />
        <span class="max muted">/{{ fate.max.value }}</span>
      </FigureCell>
      <FigureCell v-if="!isMachine(sheet)" :label="t('halo.fatigue')">
        <NumberField
          v-bind="TALLY_RANGE"
          class="bare"
          :model-value="sheet.state.fatigue"
          :label="t('halo.fatigue')"
          @update:model-value="change(msg('halo.fatigue'), setFatigue(sheet, $event))"
        />
      </FigureCell>
      <FigureCell
        v-if="!isMachine(sheet)"
        :label="t('halo.party.bleeds')"
        :class="{ bad: sheet.state.bleeds > 0 }"
      >
        <NumberField
          class="bare"
          :model-value="sheet.state.bleeds"
          :min="0"
          :max="MAX_BLEEDS"
          :label="t('halo.bleeds')"
          @update:model-value="change(msg('halo.bleeds'), setBleeds(sheet, $event))"
        />
      </FigureCell>
    </div>
    <MemberWeapon />
    <MemberAilments />
    <footer class="row">
      <template v-if="prospect">
        <span class="small truncate grow" :class="prospect.check.unmet.length > 0 ? 'warn' : 'muted'">
          {{ dotted(prospect.check.unmet.length > 0 ? prospect.check.unmet : [prospect.check.label]) }}
        </span>
        <ExplainedNumber
          class="strong"
          :explained="prospect.check"
          :warnings="prospect.check.unmet"
          modifier
        />
        <span class="numeral">{{ prospect.rolls ? percent(prospect.chance) : '—' }}</span>
      </template>
      <span v-else class="muted small">{{ t('halo.party.absent') }}</span>
    </footer>
  </article>
</template>

<style scoped>
.card {
  --size: 36px;
  --figure-size: 20px;
  display: grid;
  grid-template: auto auto auto auto 1fr auto / minmax(0, 1fr);
  gap: var(--space-3);
  padding: 9px 10px 5px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.absent {
  border-style: dashed;
  background: none;
}
.name {
  gap: var(--space-2);
}
.link:not(:hover) {
  color: inherit;
  text-decoration: none;
}
.pools {
  display: grid;
  grid-auto-flow: column;
  gap: var(--space-4);
}
.pools :deep(.current.input) {
  font-size: var(--text-7);
}
.figures {
  --width: auto;
  grid-auto-flow: row;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-1);
}
.figures :deep(input) {
  padding: 0 3px;
  field-sizing: content;
}
.max {
  font-size: var(--text-4);
}
footer {
  min-height: 32px;
  border-top: 1px solid var(--line);
  white-space: nowrap;
}
</style>
