<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { columnText } from '@/core/game/game'
import type { Summary } from '@/storage/summary'
import { roleWords } from '@/ui/features/cast/roles'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { healthTone } from '@/ui/kit/health-tone'
import MeterBar from '@/ui/kit/MeterBar.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import FavouriteButton from './FavouriteButton.vue'
import { useListing } from '@/ui/features/cast/listing'
import StandingTags from '@/ui/features/cast/StandingTags.vue'
import { traitsOf } from '@/ui/features/cast/who'
import TickBox from './TickBox.vue'
import { menuFor } from './menu'

const props = defineProps<{ summary: Summary }>()
const campaign = useCampaign()
const listing = useListing()

const figures = computed(() =>
  campaign.outline.columns.flatMap((column) => {
    const figure = props.summary.figures[column.key]
    return figure === undefined ? [] : { ...column, text: say(columnText(figure)) }
  }),
)
const details = computed(() => {
  const { role, tags } = props.summary
  const worded = figures.value.filter(({ kind }) => kind === 'text').map(({ text }) => text)
  const all = [
    ...(role === 'player' ? [] : roleWords(role)),
    ...worded,
    listing.squadOf(props.summary),
    ...tags,
  ]
  return dotted(all.filter(Boolean))
})
</script>

<template>
  <div class="card surface row" role="listitem" :data-accent="summary.accent">
    <div class="side">
      <PortraitImage :portrait-id="summary.portraitId" :emblem="summary" />
      <div class="row"><TickBox :summary="summary" /><FavouriteButton :summary="summary" /></div>
    </div>
    <div class="grow">
      <div class="row">
        <RouterLink :to="`/character/${summary.id}`" class="numeral truncate grow" elementtiming="roster">{{
          nameOf(summary)
        }}</RouterLink>
        <ActionMenu
          :label="t('common.actionsFor', { name: nameOf(summary) })"
          :actions="() => menuFor(summary.id)"
        />
      </div>
      <p class="muted small truncate">{{ dotted(traitsOf(summary)) || '—' }}</p>
      <p class="weapon row snug small">
        <StandingTags :person="summary" /><span class="truncate">{{ details }}</span>
      </p>
      <MeterBar :share="summary.health" :tone="healthTone(summary.health)" />
      <dl>
        <div v-for="{ key, short, text } in figures.filter(({ kind }) => kind !== 'text')" :key="key">
          <dt class="label">{{ say(short) }}</dt>
          <dd class="numeral">{{ text }}</dd>
        </div>
      </dl>
    </div>
  </div>
</template>

<style scoped>
.card {
  --size: 76px;
  position: relative;
  gap: var(--space-5);
  padding: 8px 10px 10px 12px;
  border-left: 3px solid var(--tint);
  contain: strict;
}
.card:hover {
  border-color: var(--tint);
  background: var(--raised);
}
a {
  color: inherit;
  line-height: 1.25;
  text-decoration: none;
}
/* The whole card opens the sheet. */
a::after {
  content: '';
  position: absolute;
  inset: 0;
  z-index: 1;
}
.card :deep(:is(button, input)) {
  z-index: 2;
}
.side {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
}
.weapon {
  height: 1lh;
  margin-bottom: 5px;
}
dl {
  display: flex;
  justify-content: space-between;
  gap: var(--space-3);
  margin-top: 7px;
  text-align: center;
}
dt.label {
  letter-spacing: 0.04em;
}
/* A shield adds a fifth figure. */
dl:has(> :nth-child(5)) dd.numeral {
  font-size: var(--text-5);
  line-height: 19px;
}
</style>
