<script setup lang="ts">
import { Archive, LayoutGrid, Star, Table2 } from '@lucide/vue'
import { computed } from 'vue'
import { ROLES } from '@/core/campaign/cast'
import { ATTITUDES, STATUSES } from '@/core/character/persona'
import IconButton from '@/ui/kit/IconButton.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useListing } from '@/ui/features/cast/listing'
import { squadChoices } from '@/ui/features/cast/squad-choices'
import { useRoster } from '@/ui/features/workspace/roster'

const campaign = useCampaign()
const preferences = usePreferences()
const roster = useRoster()
const listing = useListing()
const { filters } = listing

const roles = computed(() =>
  [null, ...ROLES].map((value) => ({ value, text: t(`roster.roles.${value ?? 'all'}`) })),
)
const squads = computed(() => squadChoices('roster.allSquads'))
const tags = computed(() =>
  [null, ...listing.tags].map((value) => ({ value, text: value ?? t('roster.allTags') })),
)
const attitudes = computed(() => [
  { value: null, text: t('persona.anyAttitude') },
  ...choicesOf(ATTITUDES, 'persona.attitude'),
])
const statuses = computed(() => [
  { value: null, text: t('persona.anyStatus') },
  ...choicesOf(STATUSES, 'persona.status'),
])
/** Among nothing but heroes or miniatures, these two filters would only take up room. */
const hasStandings = computed(
  () =>
    filters.attitude !== null ||
    filters.status !== null ||
    roster.byName.some(
      ({ occupation, attitude, status }) => occupation !== '' || attitude !== 'neutral' || status !== 'alive',
    ),
)
const orders = computed(() =>
  [
    { value: 'name', text: t('character.name') },
    ...(['role', 'squad'] as const)
      .filter((it) => it !== 'role' || campaign.roles.length > 0)
      .map((value) => ({ value, text: t(`cast.${value}`) })),
    ...campaign.outline.columns.map(({ key, short }) => ({ value: key, text: say(short) })),
  ].map(({ value, text }) => ({
    value,
    text: t('common.labelled', { label: t('roster.sort'), value: text }),
  })),
)
</script>

<template>
  <div class="row wrap">
    <SegmentedField
      v-if="campaign.roles.length > 0"
      v-model="filters.role"
      :label="t('cast.role')"
      :choices="roles"
    />
    <SelectField
      v-if="squads.length > 1"
      v-model="filters.squadId"
      :label="t('roster.filterSquad')"
      :choices="squads"
    />
    <SelectField
      v-if="tags.length > 1"
      v-model="filters.tag"
      :label="t('roster.filterTag')"
      :choices="tags"
    />
    <template v-if="hasStandings">
      <SelectField v-model="filters.attitude" :label="t('persona.filterAttitude')" :choices="attitudes" />
      <SelectField v-model="filters.status" :label="t('persona.filterStatus')" :choices="statuses" />
    </template>
    <IconButton
      :icon="Star"
      :label="t('roster.favourites')"
      :aria-pressed="filters.favourite"
      @click="filters.favourite = !filters.favourite"
    />
    <IconButton
      :icon="Archive"
      :label="t('roster.showArchive')"
      :aria-pressed="filters.archived"
      @click="filters.archived = !filters.archived"
    />
    <span class="grow" />
    <SelectField
      v-if="preferences.chosen.rosterView === 'cards'"
      :model-value="listing.order.by"
      :label="t('roster.sort')"
      :choices="orders"
      @update:model-value="listing.sortBy"
    />
    <span class="row snug">
      <IconButton
        v-for="(icon, view) in { cards: LayoutGrid, table: Table2 }"
        :key="view"
        :icon="icon"
        :label="t(`roster.view.${view}`)"
        :aria-pressed="preferences.chosen.rosterView === view"
        @click="preferences.chosen.rosterView = view"
      />
    </span>
  </div>
</template>

<style scoped>
select.input {
  width: auto;
  max-width: 170px;
  font-size: var(--text-3);
}
</style>
