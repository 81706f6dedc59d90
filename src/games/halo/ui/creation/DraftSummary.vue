<script setup lang="ts">
import { computed } from 'vue'
import type { Explained } from '@/core/explain/explained'
import { msg } from '@/core/i18n/message'
import { armorClass } from '@/games/halo/rules/armor'
import { score } from '@/games/halo/rules/characteristics'
import { budgetsOf } from '@/games/halo/rules/creation/budgets'
import { planOf, type Plan } from '@/games/halo/rules/creation/plan'
import { inUse } from '@/games/halo/rules/items'
import { carriedWeight, isOverloaded, loadLimit } from '@/games/halo/rules/load'
import { fatePoints, hitPoints, shieldPoints } from '@/games/halo/rules/pools'
import { identityOf } from '@/games/halo/rules/stat-block'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import FigureCell from '@/ui/kit/FigureCell.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { dotted, nameOf, say, signed, t } from '@/ui/kit/i18n'
import { likeness } from '@/games/halo/rules/likeness'
import { useWizard } from './use-wizard'

const { id: draftId, character, setting, plan, preview, breaches, suggestName } = useWizard()

const shown = computed(() => (preview.value ? planOf(preview.value.draft, setting.value) : plan.value))
const subject = computed(() => ({ sheet: shown.value.sheet, rules: setting.value.rules }))
const name = computed(() => character.value.name.trim() || suggestName(shown.value))

function figuresOf({ sheet }: Plan): { label: string; explained: Explained }[] {
  const who = { sheet, rules: setting.value.rules }
  return [
    { label: t('halo.hitPoints.short'), explained: hitPoints(who).max },
    { label: t('halo.shieldPoints.short'), explained: shieldPoints(who).max },
    { label: t('halo.armorClass.normal.short'), explained: armorClass(sheet) },
    { label: t('halo.fatePoints.short'), explained: fatePoints(who).max },
    ...CHARACTERISTICS.map((key) => ({
      label: t(`halo.characteristic.${key}.abbreviation`),
      explained: score(sheet, key),
    })),
  ]
}

const figures = computed(() => {
  const chosen = figuresOf(plan.value)
  return figuresOf(shown.value).map((figure, index) => ({
    ...figure,
    change: figure.explained.value - (chosen[index]?.explained.value ?? 0),
  }))
})
const holdings = computed(() => {
  const { sheet } = shown.value
  const skills = sheet.build.skills.map(({ entry, level }) =>
    msg('halo.block.pair', { name: entry.name, value: level }),
  )
  return [
    { label: t('halo.section.talents'), names: sheet.build.talents.map(({ entry }) => entry.name) },
    { label: t('halo.section.skills'), names: skills },
    { label: t('halo.section.weapons'), names: inUse(sheet, 'weapon').map(({ entry }) => entry.name) },
  ]
})
</script>

<template>
  <section class="draft stack" :aria-label="t('halo.creation.summary')">
    <p class="label truncate" :class="{ accent: preview }">
      {{ preview ? t('halo.creation.preview', { name: preview.name }) : t('halo.creation.summary') }}
    </p>
    <div class="who row topmost">
      <PortraitImage
        :portrait-id="character.portraitId"
        :emblem="{ id: draftId, likeness: likeness(shown.sheet) }"
      />
      <div class="grow">
        <p class="numeral truncate" :class="{ muted: !character.name }">{{ nameOf({ name }) }}</p>
        <p class="traits muted small">{{ dotted(identityOf(shown.sheet)) }}</p>
      </div>
    </div>
    <div class="grid">
      <FigureCell v-for="({ label, explained, change }, index) in figures" :key="index" :label="label">
        <ExplainedNumber :explained="explained" />
        <span v-if="change" class="small" :class="change > 0 ? 'good' : 'bad'">{{ signed(change) }}</span>
      </FigureCell>
    </div>
    <ul class="stack tight small">
      <li v-for="{ id, spent, allowed } in budgetsOf(shown, setting)" :key="id" class="budget">
        <span>{{ t(`halo.budget.${id}`) }}</span>
        <span v-if="spent > allowed" class="bad strong">{{
          t('halo.creation.over', { count: spent - allowed })
        }}</span>
        <span v-else :class="spent < allowed ? 'strong' : 'muted'">{{
          t('halo.creation.left', { count: allowed - spent })
        }}</span>
        <MeterBar :share="spent / allowed" :tone="spent > allowed ? 'bad' : 'tint'" />
      </li>
      <li class="budget">
        <span :class="{ bad: isOverloaded(subject) }">{{
          t(isOverloaded(subject) ? 'halo.overloaded' : 'halo.carriedWeight')
        }}</span>
        <span class="muted">
          {{ say(carriedWeight(shown.sheet).value) }} /
          {{ t('halo.kilograms', { value: loadLimit(subject, 'carry').value }) }}
        </span>
        <MeterBar
          :share="carriedWeight(shown.sheet).value / loadLimit(subject, 'carry').value"
          :tone="isOverloaded(subject) ? 'bad' : 'tint'"
        />
      </li>
    </ul>
    <div v-if="breaches.length > 0" class="notice small" role="status">
      <p v-for="({ message }, index) in breaches" :key="index">{{ say(message) }}</p>
      <p class="muted">{{ t('halo.creation.neverBlocks') }}</p>
    </div>
    <div v-for="{ label, names } in holdings" :key="label">
      <p class="label">{{ label }}</p>
      <p class="small">{{ dotted(names) || '—' }}</p>
    </div>
  </section>
</template>

<style scoped>
.draft {
  grid-auto-rows: max-content;
  padding: 16px 14px;
  background: var(--panel);
}
.who {
  --size: 52px;
}
.traits {
  min-height: 2lh;
}
.grid {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-2);
}
.grid > * {
  gap: 0;
  padding-top: 5px;
  border: 1px solid var(--line);
  background: var(--sunken);
}
.grid > :nth-child(-n + 4) {
  border-top: 2px solid var(--tint);
}
.budget {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-1) var(--space-3);
}
.budget > :last-child {
  grid-column: 1 / -1;
}
</style>
