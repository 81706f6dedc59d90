<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import { kindOfSource } from '@/core/explain/source'
import EntryCitation from '@/ui/features/catalogue/EntryCitation.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { cellText, outlineOf } from './listing'

const props = defineProps<{ entry: Entry; columns: readonly Field[]; ticked: boolean; isHidden?: boolean }>()
defineEmits<{ open: [id: string]; tick: [id: string] }>()

const campaign = useCampaign()
const cells = computed(() =>
  props.columns.map((field) => {
    const { sourceOf, standIn } = campaign.ui.entries
    const text = cellText(props.entry, field) || say(standIn(props.entry, field.name))
    return { ...field, text, source: kindOfSource(sourceOf(props.entry, field.name)) }
  }),
)
</script>

<template>
  <div class="entry hoverable" role="row" @click="$emit('open', entry.id)">
    <span role="gridcell" class="tick">
      <input
        type="checkbox"
        tabindex="-1"
        :checked="ticked"
        :aria-label="t('library.compare.pick', { name: entry.name })"
        @click.stop="$emit('tick', entry.id)"
      />
    </span>
    <span role="rowheader" class="strong truncate" :title="say(entry.name)">
      <EyeOff v-if="isHidden" class="mark muted" role="img" :aria-label="t('library.hide.tag')" />
      <span :class="{ muted: isHidden }">{{ say(entry.name) }}</span>
      <EntryCitation :entry="entry" />
    </span>
    <span
      v-for="{ name, type, text, source } in cells"
      :key="name"
      role="gridcell"
      class="figure truncate"
      :class="[type, source]"
      :title="text && `${text} (${t(`source.${source}`)})`"
      >{{ text }}</span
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
  font-size: var(--text-3);
  cursor: pointer;
}
.entry[aria-selected='true'] {
  background: var(--wash);
  box-shadow: inset 2px 0 var(--accent);
}
.entry > * {
  padding-inline: 6px;
}
.mark {
  display: inline;
  vertical-align: middle;
  margin-right: var(--space-3);
}
.tick {
  display: grid;
  place-items: center;
}
.number {
  font: 600 var(--text-5) var(--display);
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
  font: 500 var(--text-2) var(--display);
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
.sources > * + * {
  margin-left: 4px;
}
</style>
