<script setup lang="ts">
import { Circle, CircleCheck } from '@lucide/vue'
import { computed, useId } from 'vue'
import type { Label } from '@/core/i18n/message'
import { findListed } from '@/core/catalogue/pack'
import { chooseOrigin } from '@/games/halo/rules/creation/choices'
import type { OriginKind } from '@/games/halo/rules/creation/draft'
import { allegianceFrom, entriesOfKind } from '@/games/halo/rules/creation/origins'
import type { EntryOf } from '@/games/halo/rules/entries'
import { suits } from '@/games/halo/rules/suitability'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { entryName } from '@/ui/features/catalogue/field-text'
import { entryPresenter } from '@/games/halo/ui/presenter'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useWizard } from './use-wizard'

/** The score at which a bar is full. */
const TALLEST_BAR = 60

const props = defineProps<{ entry: EntryOf<OriginKind> }>()

const { setting, draft, plan, preview, choose } = useWizard()
const id = useId()

const chosen = computed(() => plan.value.origins[props.entry.kind]?.id === props.entry.id)
const ifChosen = computed(() => chooseOrigin(draft.value, props.entry, setting.value))

const gifts = computed((): [string, Label[]][] => {
  const { entry } = props
  const { catalogue } = setting.value
  if (entry.kind === 'faction') {
    const members = entriesOfKind(catalogue, 'species').filter((it) =>
      suits(it, allegianceFrom({ faction: entry })),
    )
    return [[t('halo.field.species'), members.map(({ name }) => name)]]
  }
  const skills: [string, Label[]] = [t('halo.section.skills'), entry.skills.map(entryName)]
  if (entry.kind === 'species') return [skills]
  const arms = entry.kit.flatMap((line) => findListed(catalogue, line.id, 'weapon')?.entry.name ?? [])
  return [
    skills,
    [t('halo.section.talents'), entry.talents.map(entryName)],
    [t('halo.section.weapons'), arms],
  ]
})
</script>

<template>
  <label
    class="card surface"
    :class="entry.kind"
    :data-accent="entry.kind === 'faction' ? entry.accent : undefined"
    @pointerenter="preview = chosen ? null : { name: entry.name, draft: ifChosen }"
    @pointerleave="preview = null"
  >
    <input
      type="radio"
      :name="entry.kind"
      :checked="chosen"
      :aria-label="say(entry.name)"
      :aria-describedby="id"
      class="covering"
      @click="choose(ifChosen)"
    />
    <span class="row">
      <span class="name numeral grow">{{ say(entry.name) }}</span>
      <component :is="chosen ? CircleCheck : Circle" class="mark" />
    </span>
    <span :id="id" class="stack tight">
      <span class="headline small strong">{{
        dotted(entryPresenter.summary(entry, setting.catalogue))
      }}</span>
      <span class="muted">{{ say(entry.description) }}</span>
      <span v-if="entry.kind === 'species'" class="figures bars">
        <span v-for="key in CHARACTERISTICS" :key="key" :title="t(`halo.characteristic.${key}`)">
          <span
            class="bar small strong"
            :style="{ '--share': `${(entry.baseScores[key] / TALLEST_BAR) * 100}%` }"
            >{{ entry.baseScores[key] }}</span
          >
          <span class="label">{{ t(`halo.characteristic.${key}.abbreviation`) }}</span>
        </span>
      </span>
      <template v-for="[label, names] in gifts" :key="label">
        <span v-if="names.length > 0" class="small"
          ><span class="label">{{ label }}</span> {{ say(names) }}</span
        >
      </template>
    </span>
  </label>
</template>

<style scoped>
.card {
  position: relative;
  display: grid;
  align-content: start;
  gap: var(--space-1);
  padding: 12px 14px 14px;
  border-top: 2px solid var(--tint);
  font-size: var(--text-3);
}
.card:hover {
  border-color: var(--accent);
}
.card:has(:checked) {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 9%, var(--panel));
  box-shadow: 0 0 0 1px var(--accent);
}
.card:has(:focus-visible) {
  outline: 2px solid var(--text);
  outline-offset: 2px;
}
.card.faction {
  padding: 18px 18px 22px;
  background-image: linear-gradient(
    150deg,
    color-mix(in srgb, var(--tint) 16%, transparent),
    transparent 65%
  );
  font-size: var(--text-4);
}
.faction .name {
  font-size: var(--text-8);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
input {
  z-index: 1;
}
svg.mark {
  width: 20px;
  height: 20px;
  color: var(--line-strong);
}
:has(> :checked) svg.mark,
.headline {
  color: var(--accent);
}
.small > .label {
  margin-right: 3px;
}
.bars {
  gap: var(--space-1);
  margin-block: 4px;
  text-align: center;
}
.bars .label {
  letter-spacing: 0.02em;
}
.bar {
  display: grid;
  align-content: end;
  height: 42px;
  background: linear-gradient(
    to top,
    color-mix(in srgb, var(--tint) 38%, var(--sunken)) var(--share),
    var(--sunken) 0
  );
}
</style>
