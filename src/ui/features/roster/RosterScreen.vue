<script setup lang="ts">
import { ChevronDown, FolderOpen, Plus, Sheet } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useCharacterActions } from '@/ui/features/character/actions'
import { useOpening } from '@/ui/features/import/opening'
import { pasted, useTables } from '@/ui/features/import/tables/tables'
import { isOverlaid } from '@/ui/kit/shortcuts'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { onDemand } from '@/ui/features/workspace/on-demand'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useRoster } from '@/ui/features/workspace/roster'
import FilterBar from './FilterBar.vue'
import { useListing } from '@/ui/features/cast/listing'
import RosterCards from './RosterCards.vue'
import SelectionBar from './SelectionBar.vue'
import WelcomePanel from './WelcomePanel.vue'

const RosterPreview = onDemand(() => import('./RosterPreview.vue'))
const RosterTable = defineAsyncComponent(() => import('./RosterTable.vue'))

const roster = useRoster()
const listing = useListing()
const actions = useCharacterActions()
const preferences = usePreferences()
const opening = useOpening()
const route = useRoute()
const router = useRouter()
const activeId = ref<string | null>(null)

const previewing = ref(false)

const isTable = computed(() => preferences.chosen.rosterView === 'table')
const previewed = computed(() =>
  isTable.value && previewing.value ? roster.summaries.get(activeId.value ?? '') : undefined,
)
const count = computed(() => {
  const shown = listing.rows.length
  const { size } = roster.summaries
  return t(shown === size ? 'roster.count' : 'roster.countShown', { count: size, shown })
})
const imports = (): Action[] => [
  { label: t('command.import'), icon: FolderOpen, run: opening.choose },
  { label: t('roster.importTable'), icon: Sheet, run: () => router.push({ name: 'import' }) },
]

// Several lines are no search, even in the search field.
useEventListener('paste', (event) => {
  // Not trimmed: a tab at the start is an empty first cell.
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const isTyping = event.target instanceof HTMLInputElement && !text.trim().includes('\n')
  if (text.trim() === '' || isTyping || isOverlaid()) return
  event.preventDefault()
  void useCampaign()
    .ready()
    .then(() => useTables().importFile(pasted(text)))
})

watch(
  () => route.query.squad,
  (squadId) => typeof squadId === 'string' && listing.show({ squadId }),
  { immediate: true },
)
</script>

<template>
  <div v-if="roster.summaries.size === 0" class="page"><WelcomePanel /></div>
  <div v-else class="roster upright">
    <div class="row wrap">
      <h1 class="title">{{ t('command.roster') }}</h1>
      <span class="count muted" role="status">{{ count }}</span>
      <SearchField
        v-model="listing.filters.query"
        :label="t('roster.search')"
        @focus="listing.prepareSearch"
      />
      <div class="row wrap">
        <ActionMenu :label="t('roster.import')" :actions="imports">
          <button class="button">{{ t('roster.import') }}<ChevronDown /></button>
        </ActionMenu>
        <button class="button" @click="actions.createBlank">{{ t('welcome.blank') }}</button>
        <button class="button primary" @click="actions.create.run()">
          <Plus />{{ t(actions.create.label) }}
        </button>
      </div>
    </div>
    <FilterBar />
    <SelectionBar v-show="listing.rows.length > 0" />
    <EmptyState
      v-if="listing.rows.length === 0"
      :text="t(listing.filters.query ? 'common.noMatch' : 'roster.noneFiltered')"
    >
      <button class="button" @click="listing.show()">{{ t('roster.clearFilters') }}</button>
    </EmptyState>
    <div v-show="listing.rows.length > 0" class="lists" :class="{ split: previewed }">
      <RosterTable v-if="isTable" v-model="activeId" @preview="previewing = true" />
      <RosterCards v-else />
      <RosterPreview v-if="previewed" :summary="previewed" @close="previewing = false" />
    </div>
  </div>
</template>

<style scoped>
.roster {
  height: 100%;
  padding: 16px 20px 14px;
}
.count {
  min-width: 100px;
  margin-right: 8px;
}
.lists {
  /* A search gives a row to another character, whose health must not seem to change. */
  --meter-time: 0s;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-5);
  min-height: 260px;
}
.split {
  grid-template-rows: minmax(0, 1fr) minmax(0, 0.7fr);
}
@container screen (width >= 860px) {
  .split {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 26%, 380px);
  }
}
</style>
