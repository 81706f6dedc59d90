<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { say, t } from '@/ui/kit/i18n'
import { whenIdle } from '@/ui/kit/idle'
import MarkedText from '@/ui/features/search/MarkedText.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { Finding } from './finding'
import { listing, yieldsToTexts } from './listing'
import { rank } from './ranking'
import { useResultGroups } from './result-groups'
import { fewAtATime } from '@/ui/kit/few-at-a-time'
import { useTextFindings } from './text-findings'

const query = defineModel<string>({ required: true })
const emit = defineEmits<{ close: [] }>()

const { everything, offered, diceIn } = useResultGroups()
const campaign = useCampaign()
const listId = useId()
const list = useTemplateRef('list')
const active = ref(0)

const texts = useTextFindings(query)
/** Enter was pressed before the texts had answered. */
const isChoosing = ref(false)

const isBlank = computed(() => query.value.trim() === '')
const instant = computed(() =>
  isBlank.value ? offered.value : [...diceIn(query.value), ...rank(everything.value, query.value)],
)
const groups = computed(() => {
  let index = 0
  return listing(instant.value, texts.value).map(({ id, icon, items, total }, place) => {
    const rows = items.map((item) => ({ item, index: index++, detail: item.detail?.() }))
    const title = id === 'squads' ? say(campaign.ui.squads.label) : t(`palette.${id}`)
    return { index: place, icon, title, rows, total: isBlank.value ? rows.length : total }
  })
})
const drawn = fewAtATime(groups, [query], 2)
const shown = computed(() => groups.value.flatMap(({ rows }) => rows.map(({ item }) => item)))
/** The first row may yet change. */
const isUndecided = computed(() => {
  const { isCurrent, isComplete } = texts.value
  const [first] = instant.value
  if (first && !yieldsToTexts(first)) return false
  return !isCurrent || (!isComplete && shown.value.length === 0)
})

async function moveTo(index: number): Promise<void> {
  active.value = (index + shown.value.length) % shown.value.length || 0
  await nextTick()
  document.getElementById(`${listId}-${active.value}`)?.scrollIntoView({ block: 'nearest' })
}

async function choose(finding: Finding | undefined): Promise<void> {
  if (!finding) return
  emit('close')
  await nextTick()
  await finding.run()
}

function confirm(): void {
  if (active.value === 0 && isUndecided.value) isChoosing.value = true
  else void choose(shown.value[active.value])
}

watch(query, () => ([isChoosing.value, active.value] = [false, 0]), { flush: 'sync' })
watch(query, () => list.value?.scrollTo({ top: 0 }))
watch([isChoosing, isUndecided], ([wanted, undecided]) => {
  if (!wanted || undecided) return
  isChoosing.value = false
  void choose(shown.value[0])
})
// Rows that arrive must not take the highlight from the one that was picked.
watch(shown, (now, before) => {
  const picked = active.value > 0 && before[active.value]
  if (picked)
    active.value = Math.max(
      now.findIndex((it) => (it.key ?? it) === (picked.key ?? picked)),
      0,
    )
})
// Folding 10,000 names takes a few frames, which are better spent before the first letter is typed.
onMounted(() => whenIdle().then(() => everything.value))
</script>

<template>
  <AppDialog :title="t('palette.title')" :width="640" @close="emit('close')">
    <div class="row">
      <SearchField
        v-model="query"
        :label="t('palette.placeholder')"
        autofocus
        role="combobox"
        :aria-expanded="shown.length > 0"
        :aria-controls="listId"
        :aria-activedescendant="shown[active] ? `${listId}-${active}` : undefined"
        @keydown.down.prevent="moveTo(active + 1)"
        @keydown.up.prevent="moveTo(active - 1)"
        @keydown.enter.prevent="confirm"
      />
    </div>
    <div
      v-show="shown.length > 0"
      :id="listId"
      ref="list"
      class="list"
      role="listbox"
      :aria-label="t('palette.title')"
    >
      <div
        v-for="{ index: place, icon, title, rows, total, waiting } in drawn"
        v-bind="waiting"
        :key="place"
        role="group"
        :aria-label="title"
      >
        <p class="heading label row" aria-hidden="true">
          <span class="grow">{{ title }}</span>
          <span v-if="total > rows.length">{{
            t('roster.countShown', { shown: rows.length, count: total })
          }}</span>
        </p>
        <div
          v-for="({ item, index, detail }, slot) in rows"
          :id="`${listId}-${index}`"
          :key="slot"
          role="option"
          class="menu-item"
          :aria-selected="index === active"
          :data-highlighted="index === active ? '' : undefined"
          @pointermove="active = index"
          @click="choose(item)"
        >
          <component :is="item.icon ?? icon" class="muted" />
          <MarkedText v-if="item.markedName" class="name strong truncate" :parts="item.markedName" />
          <span v-else class="name strong truncate">{{ say(item.label) }}</span>
          <span class="muted small truncate grow">{{ detail }}</span>
          <kbd v-if="item.keys" class="tag muted">{{ item.keys }}</kbd>
          <MarkedText v-if="item.line" class="line muted small truncate" :parts="item.line" />
        </div>
      </div>
    </div>
    <EmptyState
      v-if="shown.length === 0"
      role="status"
      :text="t(isUndecided ? 'search.reading' : 'common.noMatch')"
    />
    <template #footer>
      <span class="muted small grow">{{ t('palette.hint') }}</span>
      <span v-if="texts.hasFailed" class="warn small">{{ t('search.failed') }}</span>
      <span v-else-if="!texts.isComplete && shown.length > 0" class="muted small">{{
        t('search.reading')
      }}</span>
    </template>
  </AppDialog>
</template>

<style scoped>
.list {
  max-height: clamp(120px, 86vh - 170px, 470px);
  margin: -6px -8px -10px;
  overflow-y: auto;
}
.heading {
  padding: 8px 10px 3px;
}
.menu-item {
  flex-wrap: wrap;
  row-gap: 0;
  padding-block: 4px;
  /* Brings its heading into view with a first row. */
  scroll-margin-top: 32px;
}
.name {
  flex: none;
  max-width: 70%;
}
.line {
  flex-basis: 100%;
  padding-left: 24px;
}
kbd {
  padding-block: 0;
  font-family: inherit;
}
</style>
