<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { isInPlay } from '@/core/campaign/organisation'
import type { Summary } from '@/storage/summary'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { dotted, nameOf, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { characterCandidates, groupCandidates, searchCandidates, type Candidate } from './cast-search'
import { roleWords } from './roles'
import { traitsOf } from './who'

const GROUPS_SHOWN = 10
const CHARACTERS_SHOWN = 40

/** Chooses among the open campaign's characters, one by one or by squad. It never draws more than 50 lines. */
const {
  title,
  taken = [],
  offers = isInPlay,
} = defineProps<{
  title: string
  /** Those who are in already, and so are not offered. */
  taken?: readonly string[]
  offers?: (summary: Summary) => boolean
}>()
const emit = defineEmits<{ pick: [ids: string[]]; close: [] }>()

const campaign = useCampaign()
const roster = useRoster()
const query = ref('')
const ticked = shallowRef<ReadonlySet<string>>(new Set())

const people = computed(() => {
  const gone = new Set(taken)
  return roster.byName.filter((summary) => offers(summary) && !gone.has(summary.id))
})
const groups = computed(() =>
  groupCandidates(people.value, campaign.current.squads, t('campaign.players')).filter(
    ({ key }) => key !== 'players' || campaign.roles.length > 0,
  ),
)
const characters = computed(() => characterCandidates(people.value, campaign.current.squads))
const found = computed(() => {
  const squads = searchCandidates(groups.value, query.value)
  const singles = searchCandidates(characters.value, query.value)
  const shown = [...squads.slice(0, GROUPS_SHOWN), ...singles.slice(0, CHARACTERS_SHOWN)]
  return { shown, hidden: squads.length + singles.length - shown.length }
})

const isTicked = ({ ids }: Candidate): boolean => ids.every((id) => ticked.value.has(id))

function describe({ ids, summary, squadName }: Candidate): string {
  if (!summary) return t('roster.count', { count: ids.length })
  return dotted([...roleWords(summary.role), ...(squadName ? [squadName] : []), ...traitsOf(summary)])
}

function tick({ ids }: Candidate, on: boolean): void {
  const next = new Set(ticked.value)
  for (const id of ids) next[on ? 'add' : 'delete'](id)
  ticked.value = next
}

/** Enter takes the first match and clears the search for the next name; on an empty search it confirms. */
function takeFirst(event: KeyboardEvent): void {
  if (query.value.trim() === '') return
  event.preventDefault()
  const first = found.value.shown.find((candidate) => !isTicked(candidate))
  if (!first) return
  tick(first, true)
  query.value = ''
}

function confirm(): void {
  if (ticked.value.size > 0) emit('pick', [...ticked.value])
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="title"
    :width="580"
    :submit-label="t('common.add')"
    @submit="confirm"
    @close="emit('close')"
  >
    <SearchField v-model="query" autofocus :label="t('picker.search')" @keydown.enter="takeFirst" />
    <div class="results scrolls">
      <ul>
        <li v-for="candidate in found.shown" :key="candidate.key">
          <label class="hoverable row">
            <input
              type="checkbox"
              :aria-label="nameOf(candidate)"
              :checked="isTicked(candidate)"
              @change="tick(candidate, !isTicked(candidate))"
            />
            <Users v-if="!candidate.summary" />
            <span class="name strong truncate">{{ nameOf(candidate) }}</span>
            <span class="muted small truncate grow">{{ describe(candidate) }}</span>
          </label>
        </li>
      </ul>
      <p v-if="found.hidden > 0" class="more muted small">{{ t('picker.more', { count: found.hidden }) }}</p>
      <EmptyState
        v-if="found.shown.length === 0"
        :text="t(people.length > 0 ? 'picker.noMatch' : 'picker.nobody')"
      />
    </div>
    <template #footer>
      <output class="muted grow">{{ t('picker.chosen', { count: ticked.size }) }}</output>
      <slot />
    </template>
  </AppDialog>
</template>

<style scoped>
.results {
  height: min(380px, 50vh);
}
label,
.more {
  padding: 5px 8px;
}
label {
  cursor: pointer;
}
label:has(:checked) {
  background: var(--wash);
}
.name {
  max-width: 60%;
}
</style>
