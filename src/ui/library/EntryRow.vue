<script setup lang="ts">
import type { Entry } from '@/rules/core/entry'
import type { Field } from '@/rules/core/fields'
import { kindOfSource, type SourceKind } from '@/rules/core/source'
import { say, t } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'
import { cellText, outlineOf } from './listing'

const props = defineProps<{ entry: Entry; columns: readonly Field[] }>()
const campaign = useCampaign()
const sourceKind = ({ name }: Field): SourceKind =>
  kindOfSource(campaign.ui.entries.sourceOf(props.entry, name))
</script>

<template>
  <div class="entry" role="row">
    <span role="gridcell" class="tick"><slot /></span>
    <span role="rowheader" class="strong truncate" :title="say(entry.name)">{{ say(entry.name) }}</span>
    <span
      v-for="field in columns"
      :key="field.name"
      role="gridcell"
      class="figure truncate"
      :class="[field.type, sourceKind(field)]"
      :title="`${cellText(entry, field)} (${t(`source.${sourceKind(field)}`)})`"
      >{{ cellText(entry, field) }}</span
    >
    <span role="gridcell" class="sources truncate">
      <span v-for="kind in outlineOf(entry).sources" :key="kind" :class="kind">{{
        t(`source.${kind}`)
      }}</span>
    </span>
  </div>
</template>

<style scoped>
.entry {
  position: absolute;
  inset-inline: 0;
  display: grid;
  grid-template-columns: var(--tracks);
  align-items: center;
  height: var(--row-height);
  border-bottom: 1px solid var(--line);
  font-size: 14px;
  cursor: pointer;
}
.entry:hover {
  background: var(--hover);
}
.entry[aria-selected='true'] {
  background: var(--wash);
  box-shadow: inset 2px 0 var(--accent);
}
.entry > * {
  padding-inline: 6px;
}
.tick {
  display: grid;
  place-items: center;
}
.number {
  font: 600 17px var(--display);
  text-align: center;
}
.book {
  color: var(--shield);
}
.user {
  color: var(--good);
}
.figure.user {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
.sources {
  color: var(--muted);
  font: 500 12px var(--display);
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
.sources > * + * {
  margin-left: 4px;
}
</style>
