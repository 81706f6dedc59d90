<script setup lang="ts">
import { Crown } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { ROLES, tagsIn } from '@/core/campaign/cast'
import { columnText, type Column } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import type { Summary } from '@/storage/summary'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { healthTone } from '@/ui/kit/health-tone'
import MeterBar from '@/ui/kit/MeterBar.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf, dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import FavouriteButton from './FavouriteButton.vue'
import { useListing } from '@/ui/features/cast/listing'
import { squadChoices } from '@/ui/features/cast/squad-choices'
import StandingTags from '@/ui/features/cast/StandingTags.vue'
import { traitsOf } from '@/ui/features/cast/who'
import { quickEdit } from './quick-edit'
import TickBox from './TickBox.vue'
import { menuFor } from './menu'

/** Only the active row has fields: the others are plain text, which is what keeps a search quick. */
const props = defineProps<{
  summary: Summary
  columns: readonly Column[]
  /** Which of `squad`, `role` and `tags` there is room for. */
  extras: readonly string[]
  active: boolean
}>()
const campaign = useCampaign()
const listing = useListing()

const cells = computed(() =>
  props.columns.map((column) => {
    const figure = props.summary.figures[column.key]
    return { column, pool: Array.isArray(figure) ? figure : null, text: say(columnText(figure ?? '–')) }
  }),
)
const leads = computed(() => {
  const { id, squadId } = props.summary
  return squadId !== null && campaign.current.squads.some((it) => it.id === squadId && it.leaderId === id)
})

function setPool({ key, label }: Column, value: number): Promise<void> {
  return quickEdit(props.summary.id, label, ({ sheet }) => ({
    sheet: campaign.game.setPool?.(sheet, campaign.current.ruleset, key, value) ?? sheet,
  }))
}

function setTags({ target }: Event): Promise<void> {
  const tags = tagsIn((target as HTMLInputElement).value)
  return quickEdit(props.summary.id, msg('cast.tags'), () => ({ tags }))
}
</script>

<template>
  <div class="line hoverable" :class="{ active }" role="row" :data-accent="summary.accent">
    <span role="cell" class="row marks"
      ><TickBox :summary="summary" /><FavouriteButton :summary="summary"
    /></span>
    <span role="cell" class="who">
      <span class="row">
        <RouterLink :to="`/character/${summary.id}`" class="strong truncate link">{{
          nameOf(summary)
        }}</RouterLink>
        <Crown v-if="leads" role="img" :aria-label="t('cast.leader')" />
        <StandingTags :person="summary" />
      </span>
      <span class="muted small truncate">{{ dotted(traitsOf(summary)) }}</span>
    </span>
    <span v-for="({ column, pool, text }, index) in cells" :key="column.key" role="cell" :class="column.kind">
      <span
        v-if="pool && active && campaign.isReady && campaign.game.setPool"
        class="row editing numeral snug"
      >
        <NumberField
          :key="summary.id"
          :model-value="pool[0]"
          :label="say(column.label)"
          :min="0"
          :max="pool[1]"
          lazy
          @update:model-value="setPool(column, $event)"
        />/{{ pool[1] }}
      </span>
      <span v-else :class="column.kind === 'text' ? 'small truncate' : 'numeral'">{{ text }}</span>
      <MeterBar
        v-if="pool && index === 0 && !active"
        :share="summary.health"
        :tone="healthTone(summary.health)"
      />
    </span>
    <span v-if="extras.includes('squad')" role="cell" class="small">
      <SelectField
        v-if="active"
        :model-value="listing.squadOf(summary) ? summary.squadId : null"
        :label="t('cast.squad')"
        :choices="squadChoices()"
        @update:model-value="(squadId) => quickEdit(summary.id, msg('cast.squad'), () => ({ squadId }))"
      />
      <span v-else class="truncate">{{ listing.squadOf(summary) }}</span>
    </span>
    <span v-if="extras.includes('role')" role="cell" class="small muted">
      <SelectField
        v-if="active"
        :model-value="summary.role"
        :label="t('cast.role')"
        :choices="choicesOf(ROLES, 'cast.role')"
        @update:model-value="(role) => quickEdit(summary.id, msg('cast.role'), () => ({ role }))"
      />
      <template v-else>{{ t(`cast.role.${summary.role}`) }}</template>
    </span>
    <span v-if="extras.includes('tags')" role="cell" class="small muted">
      <input
        v-if="active"
        class="input"
        :aria-label="t('cast.tags')"
        :value="summary.tags.join(', ')"
        @change="setTags"
      />
      <span v-else class="truncate">{{ summary.tags.join(', ') }}</span>
    </span>
    <span role="cell">
      <ActionMenu
        :label="t('common.actionsFor', { name: nameOf(summary) })"
        :actions="() => menuFor(summary.id)"
      />
    </span>
  </div>
</template>

<style scoped>
.line {
  box-shadow: inset 3px 0 var(--tint);
}
.line.active {
  background: var(--wash);
}
[role='cell'] {
  min-width: 0;
  padding-inline: 4px;
}
[role='cell'] > .truncate {
  display: block;
}
[role='cell'].marks {
  gap: var(--space-3);
  padding: 0 0 0 12px;
}
.who {
  line-height: 1.2;
}
.who svg.lucide {
  width: 13px;
  color: var(--accent);
}
a {
  color: inherit;
  text-decoration: none;
}
.number,
.pool {
  text-align: center;
}
.numeral {
  font-size: var(--text-5);
}
.editing :deep(input) {
  flex: 1;
  width: 0;
}
.meter {
  height: 3px;
  margin: 2px 6px 0;
}
</style>
