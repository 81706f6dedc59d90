<script setup lang="ts">
import { Check, Plus } from '@lucide/vue'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { copyOf, customCopy, type Copy, type Entry, type Listed } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { dotted, say, sortedBy, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import EntryFacts from './EntryFacts.vue'
import { kindName } from './field-text'
import { searchEntries } from './search'

const ROW_HEIGHT = 48
const SCROLLING = { overscan: 6, headingHeight: 0 }

const props = defineProps<{
  title: string
  kinds: readonly string[]
  /** Lower comes first, ahead of the alphabet: what suits the character, or a ladder's order. */
  rank?: (entry: Entry) => number
  /** Entries to leave out altogether. */
  omits?: (entry: Entry) => boolean
  /** The ids that the character already has, to tick. */
  owned?: readonly string[]
  /** Leaves out the buttons that make a custom entry. */
  catalogueOnly?: boolean
}>()
const emit = defineEmits<{ pick: [copy: Copy]; close: [] }>()

const campaign = useCampaign()
const listId = useId()
const list = useTemplateRef('list')
const query = ref('')
const activeIndex = ref(0)

const offered = computed(() =>
  sortedBy(listedOfKind(campaign.catalogue, ...props.kinds), ({ entry }) => entry.name)
    .filter(({ entry }) => !props.omits?.(entry))
    .sort((a, b) => (props.rank?.(a.entry) ?? 0) - (props.rank?.(b.entry) ?? 0)),
)
const found = computed(() => searchEntries(offered.value, query.value))
const active = computed(() => found.value[activeIndex.value])

const { visible, height, reveal } = useVirtualRows(list, () => found.value, ROW_HEIGHT, [], SCROLLING)

function moveTo(index: number): void {
  activeIndex.value = Math.max(0, Math.min(found.value.length - 1, index))
  void reveal(activeIndex.value)
}

function pick(listed: Listed | undefined): void {
  if (listed) emit('pick', copyOf(listed))
}

function create(kind: string): void {
  const name = query.value.trim().slice(0, MAX_NAME_LENGTH) || kindName(kind)
  emit('pick', customCopy(campaign.game.entryKinds.blank(kind, newId(), name)))
}

watch(query, () => moveTo(0))
</script>

<template>
  <AppDialog :title="title" :width="880" @close="emit('close')">
    <SearchField
      v-model="query"
      :label="t('catalogue.search')"
      autofocus
      role="combobox"
      aria-expanded="true"
      :aria-controls="listId"
      :aria-activedescendant="active ? `${listId}-${activeIndex}` : undefined"
      @keydown.down.prevent="moveTo(activeIndex + 1)"
      @keydown.up.prevent="moveTo(activeIndex - 1)"
      @keydown.enter.prevent="pick(active)"
    />
    <div class="panes">
      <div class="list">
        <!-- The listbox itself scrolls, so the search field's arrow keys are known to reach all of it. -->
        <ul
          :id="listId"
          ref="list"
          role="listbox"
          tabindex="-1"
          :aria-label="title"
          :style="{ '--rows-height': height }"
          class="scrolls"
        >
          <li
            v-for="{ index, top, row: listed } in visible"
            :id="`${listId}-${index}`"
            :key="listed.entry.id"
            role="option"
            class="pick row"
            :aria-selected="index === activeIndex"
            :style="{ top, height: `${ROW_HEIGHT}px` }"
            @pointermove="activeIndex = index"
            @click="pick(listed)"
          >
            <div class="grow">
              <p class="strong truncate">{{ say(listed.entry.name) }}</p>
              <p class="muted small truncate">
                {{ dotted(campaign.ui.entries.summary(listed.entry, campaign.catalogue)) }}
              </p>
            </div>
            <span v-if="owned?.includes(listed.entry.id)" class="tag good"
              ><Check />{{ t('catalogue.owned') }}</span
            >
          </li>
        </ul>
        <EmptyState v-if="!active" :text="t(catalogueOnly ? 'common.noMatch' : 'catalogue.noMatch')" />
      </div>
      <div
        v-if="active"
        class="preview stack scrolls"
        tabindex="0"
        role="group"
        :aria-label="say(active.entry.name)"
      >
        <slot name="preview" :entry="active.entry" />
        <EntryFacts :entry="active.entry" />
      </div>
    </div>
    <slot name="below" />
    <template #footer>
      <span v-if="!catalogueOnly" class="muted small">{{ t('catalogue.custom') }}</span>
      <button
        v-for="kind in catalogueOnly ? [] : kinds"
        :key="kind"
        type="button"
        class="button"
        @click="create(kind)"
      >
        <Plus />{{ kindName(kind) }}
      </button>
      <span class="grow" />
      <slot name="footer" />
    </template>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--space-6);
  height: min(470px, 86vh - 180px);
}
/* What is said below them must stay in view. */
.panes:not(:last-child) {
  height: min(430px, 86vh - 228px);
}
.list {
  min-height: 0;
}
.preview {
  padding-right: 6px;
}
ul {
  position: relative;
  max-height: 100%;
}
ul::before {
  content: '';
  display: block;
  height: var(--rows-height);
}
li {
  position: absolute;
  inset-inline: 0;
  padding: 0 10px;
  cursor: pointer;
}
</style>
