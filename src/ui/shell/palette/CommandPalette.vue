<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useId, watch } from 'vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { say, t } from '@/ui/kit/i18n'
import type { Finding } from './finding'
import { rank } from './ranking'
import { useResultGroups } from './result-groups'

/** A thousand unggoy must not hide the rule about them. */
const SHOWN_PER_GROUP = 8
const SHOWN_ALONE = 30

const query = defineModel<string>({ required: true })
const emit = defineEmits<{ close: [] }>()

const { everything, offered, diceIn } = useResultGroups()
const listId = useId()
const active = ref(0)

const groups = computed(() => {
  const isBlank = query.value.trim() === ''
  const found = isBlank ? offered.value : [...diceIn(query.value), ...rank(everything.value, query.value)]
  const limit = found.length === 1 ? SHOWN_ALONE : SHOWN_PER_GROUP
  let index = 0
  return found.map(({ id, icon, items }) => {
    const rows = items.slice(0, limit).map((item) => ({ item, index: index++, detail: item.detail?.() }))
    return { id, icon, rows, total: isBlank ? rows.length : items.length }
  })
})
const shown = computed(() => groups.value.flatMap(({ rows }) => rows.map(({ item }) => item)))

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

watch(query, () => moveTo(0))
// Folding 10,000 names takes a few frames, which are better spent before the first letter is typed.
onMounted(() => requestIdleCallback(() => everything.value))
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
        @keydown.enter.prevent="choose(shown[active])"
      />
    </div>
    <div v-show="shown.length > 0" :id="listId" class="list" role="listbox" :aria-label="t('palette.title')">
      <div
        v-for="{ id, icon, rows, total } in groups"
        :key="id"
        role="group"
        :aria-label="t(`palette.${id}`)"
      >
        <p class="heading label row" aria-hidden="true">
          <span class="grow">{{ t(`palette.${id}`) }}</span>
          <span v-if="total > rows.length">{{
            t('roster.countShown', { shown: rows.length, count: total })
          }}</span>
        </p>
        <div
          v-for="{ item, index, detail } in rows"
          :id="`${listId}-${index}`"
          :key="index"
          role="option"
          class="menu-item"
          :aria-selected="index === active"
          :data-highlighted="index === active ? '' : undefined"
          @pointermove="active = index"
          @click="choose(item)"
        >
          <component :is="icon" class="muted" />
          <span class="name strong truncate">{{ say(item.label) }}</span>
          <span class="muted small truncate grow">{{ detail }}</span>
          <kbd v-if="item.keys" class="tag muted">{{ item.keys }}</kbd>
        </div>
      </div>
    </div>
    <EmptyState v-if="shown.length === 0" role="status" :text="t('common.noMatch')" />
    <template #footer>
      <span class="muted small grow">{{ t('palette.hint') }}</span>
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
  padding-block: 4px;
  /* Brings its heading into view with a first row. */
  scroll-margin-top: 32px;
}
.name {
  flex: none;
  max-width: 70%;
}
kbd {
  padding-block: 0;
  font-family: inherit;
}
</style>
