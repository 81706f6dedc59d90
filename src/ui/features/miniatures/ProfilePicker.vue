<script setup lang="ts">
import { sumBy } from 'es-toolkit/math'
import { computed, reactive, ref } from 'vue'
import type { ReadyFigure } from '@/core/campaign/bands'
import type { Listed } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import EntryFacts from '@/ui/features/catalogue/EntryFacts.vue'
import { searchEntries } from '@/ui/features/catalogue/search'
import AppDialog from '@/ui/kit/AppDialog.vue'
import CountField from '@/ui/kit/CountField.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { dotted, say, sortedBy, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { bandRulesOf } from './bands'

const MOST = 99
const PAGE = 100

/** Makes any number of figures from the game's profiles. `room` is what is left of a budget. */
const props = defineProps<{ room?: number }>()
const emit = defineEmits<{ pick: [figures: ReadyFigure[]]; close: [] }>()

const campaign = useCampaign()
const bandRules = computed(() => bandRulesOf(campaign.game))
const query = ref('')
const counts = reactive(new Map<string, number>())
const pointedId = ref<string>()
const refused = ref(false)

const profiles = computed(() =>
  sortedBy(listedOfKind(campaign.catalogue, ...bandRules.value.profileKinds), ({ entry }) => entry.name),
)
const found = computed(() => searchEntries(profiles.value, query.value))
const shown = computed(() =>
  found.value.slice(0, PAGE).map((listed) => ({ ...listed, cost: costOf(listed) })),
)
const pointed = computed(
  () => shown.value.find(({ entry }) => entry.id === pointedId.value) ?? shown.value[0],
)
const chosen = computed(() => profiles.value.filter((it) => countOf(it) > 0))
const tally = computed(() => {
  const count = sumBy(chosen.value, countOf)
  const points = sumBy(chosen.value, (it) => countOf(it) * (costOf(it) ?? 0))
  return { count, points, left: props.room === undefined ? null : props.room - points }
})

const countOf = ({ entry }: Listed): number => counts.get(entry.id) ?? 0
const sheetOf = (listed: Listed): unknown => bandRules.value.fromProfile(listed, campaign.catalogue, newId)

function costOf(listed: Listed): number | undefined {
  return bandRules.value.cost?.(sheetOf(listed), campaign.current.ruleset)
}

function confirm(): void {
  const wanted = chosen.value.flatMap((it) => Array<Listed>(countOf(it)).fill(it))
  refused.value = wanted.length === 0
  if (wanted.length > 0)
    emit(
      'pick',
      wanted.map((it) => ({ name: it.entry.name, sheet: sheetOf(it) })),
    )
}
</script>

<template>
  <AppDialog
    :title="t('bands.enlist')"
    :width="920"
    :submit-label="t('common.add')"
    @submit="confirm"
    @close="emit('close')"
  >
    <SearchField v-model="query" :label="t('catalogue.search')" autofocus />
    <div v-if="pointed" class="panes">
      <ul :aria-label="t('bands.profiles')">
        <li
          v-for="listed in shown"
          :key="listed.entry.id"
          class="row"
          :class="{ pointed: listed === pointed, chosen: countOf(listed) > 0 }"
          @click="pointedId = listed.entry.id"
          @focusin="pointedId = listed.entry.id"
        >
          <div class="grow">
            <p class="name strong truncate">{{ say(listed.entry.name) }}</p>
            <p class="muted small truncate">
              {{ dotted(campaign.ui.entries.summary(listed.entry, campaign.catalogue)) }}
            </p>
          </div>
          <span v-if="listed.cost !== undefined" class="cost muted small">{{
            t('bands.points', { points: listed.cost })
          }}</span>
          <CountField
            :model-value="countOf(listed)"
            :max="MOST"
            :name="say(listed.entry.name)"
            :label="t('bands.howMany', { name: listed.entry.name })"
            @update:model-value="counts.set(listed.entry.id, $event)"
          />
        </li>
        <li v-if="found.length > PAGE" class="muted small">
          {{ t('picker.more', { count: found.length - PAGE }) }}
        </li>
      </ul>
      <div class="preview stack" tabindex="0" role="group" :aria-label="say(pointed.entry.name)">
        <EntryFacts :entry="pointed.entry" />
        <p v-if="pointed.cost !== undefined" class="strong">
          {{ t('bands.equipped', { points: t('bands.points', { points: pointed.cost }) }) }}
        </p>
      </div>
    </div>
    <EmptyState v-else :text="t('common.noMatch')" />
    <template #footer>
      <output class="row grow">
        <span class="strong">{{ t('fight.count', { count: tally.count }) }}</span>
        <span v-if="tally.points > 0">{{ t('bands.points', { points: tally.points }) }}</span>
        <span v-if="tally.left !== null" :class="tally.left < 0 ? 'bad' : 'muted'">
          {{ t(tally.left < 0 ? 'bands.over' : 'bands.left', { points: Math.abs(tally.left) }) }}
        </span>
      </output>
      <span v-if="refused && tally.count === 0" class="warn small" role="alert">{{
        t('bands.noCount')
      }}</span>
      <slot />
    </template>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--space-6);
  height: min(470px, 86vh - 180px);
}
ul,
.preview {
  position: relative;
  overflow-y: auto;
  scroll-padding-block: 12px;
}
li.row {
  --width: 40px;
  gap: var(--space-1);
  padding: 4px 4px 4px 10px;
  border-left: 2px solid transparent;
}
li.pointed {
  border-color: var(--accent);
  background: var(--wash);
}
.chosen .name {
  color: var(--accent);
}
.cost {
  margin-inline: 8px;
  white-space: nowrap;
}
output.row {
  gap: var(--space-5);
}
</style>
