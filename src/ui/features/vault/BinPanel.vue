<script setup lang="ts">
import {
  ChevronLeft,
  ChevronRight,
  FileText,
  Flag,
  Image,
  Layers,
  Package,
  RotateCcw,
  Swords,
  Target,
  Trash2,
  UserPen,
} from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch, type Component } from 'vue'
import { isMessageKey } from '@/locales/translator'
import { fold, matcher } from '@/core/i18n/text'
import type { BinItem } from '@/storage/bin'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { dateTime, dotted, t } from '@/ui/kit/i18n'
import { binName, useBin } from './bin'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const PAGE_ROWS = 50
const ICONS: Partial<Record<BinItem['type'], Component>> = {
  campaign: Flag,
  fight: Swords,
  mission: Target,
  page: FileText,
  picture: Image,
  deck: Layers,
  draft: UserPen,
}

const bin = useBin()
const { data } = useWorkspace()
const body = useTemplateRef('body')
const items = shallowRef<BinItem[]>()
const query = ref('')
const wantedPage = ref(0)
const doomed = shallowRef<{ title: string; items: BinItem[]; everything: boolean }>()
const busy = ref(false)

const binnedNames = computed(() => new Map(items.value?.map(({ id, name }) => [id, name])))

function about({ type, ownerId }: BinItem): string {
  const key = `bin.type.${type}`
  const owner =
    (data.get('campaign', ownerId) ?? data.get('pack', ownerId))?.name ?? binnedNames.value.get(ownerId ?? '')
  return dotted([isMessageKey(key) ? t(key) : type, ...(owner ? [owner] : [])])
}

const searchTexts = computed(() => items.value?.map((item) => fold(`${binName(item)} ${about(item)}`)) ?? [])
const found = computed(() => {
  const matches = matcher(query.value)
  return (items.value ?? []).filter(
    (_, index) => query.value === '' || matches(searchTexts.value[index] ?? ''),
  )
})
const lastPage = computed(() => Math.max(0, Math.ceil(found.value.length / PAGE_ROWS) - 1))
const page = computed(() => Math.min(wantedPage.value, lastPage.value))
const start = computed(() => page.value * PAGE_ROWS)
const shown = computed(() => found.value.slice(start.value, start.value + PAGE_ROWS))

watch(query, () => (wantedPage.value = 0))
watch(
  () => bin.revision,
  async (revision) => {
    const listed = await bin.list()
    if (revision === bin.revision) items.value = listed
  },
  { immediate: true },
)

/** Runs what takes rows away. The button that had the focus goes with them, so the list takes it. */
async function removing(going: readonly BinItem[], action: () => Promise<void>): Promise<void> {
  if (busy.value) return
  busy.value = true
  try {
    await action()
    const gone = new Set(going.map(({ id }) => id))
    items.value = items.value?.filter(({ id }) => !gone.has(id))
  } finally {
    busy.value = false
    doomed.value = undefined
  }
  await nextTick()
  body.value?.focus({ preventScroll: true })
}

async function erase(): Promise<void> {
  if (!doomed.value) return
  const { items: going, everything } = doomed.value
  await removing(going, () => bin.erase(going, everything))
}
</script>

<template>
  <PanelBox
    v-if="items"
    :title="items.length > 0 ? t('bin.count', { count: items.length }) : t('safety.section.bin')"
  >
    <template v-if="items.length > 0" #actions>
      <button
        class="button compact quiet"
        @click="doomed = { title: t('bin.empty'), items, everything: true }"
      >
        <Trash2 />{{ t('bin.empty') }}
      </button>
    </template>
    <template v-if="items.length > 0">
      <p class="muted small">{{ t('bin.about') }}</p>
      <div class="row wrap">
        <SearchField v-model="query" :label="t('bin.search')" />
        <template v-if="lastPage > 0">
          <IconButton
            data-repeats
            :icon="ChevronLeft"
            :label="t('bin.newer')"
            :disabled="page === 0"
            @click="wantedPage = page - 1"
          />
          <span class="small" aria-live="polite">
            {{ t('bin.page', { first: start + 1, last: start + shown.length, count: found.length }) }}
          </span>
          <IconButton
            data-repeats
            :icon="ChevronRight"
            :label="t('bin.older')"
            :disabled="page === lastPage"
            @click="wantedPage = page + 1"
          />
        </template>
      </div>
    </template>
    <div ref="body" class="body" tabindex="-1">
      <ul v-if="shown.length > 0" class="lines">
        <li v-for="item in shown" :key="item.id" class="row">
          <PortraitImage
            v-if="item.type === 'character'"
            :portrait-id="item.portraitId"
            :name="binName(item)"
          />
          <span v-else class="emblem muted"><component :is="ICONS[item.type] ?? Package" /></span>
          <div class="grow">
            <p class="strong truncate">{{ binName(item) }}</p>
            <p class="muted small truncate">{{ about(item) }}</p>
          </div>
          <time class="muted small" :datetime="item.deletedAt">
            {{ dateTime(item.deletedAt, { dateStyle: 'medium', timeStyle: 'short' }) }}
          </time>
          <button
            class="button compact"
            :aria-label="t('bin.restoreOf', { name: binName(item) })"
            @click="removing([item], () => bin.restore(item))"
          >
            <RotateCcw />{{ t('bin.restore') }}
          </button>
          <IconButton
            :icon="Trash2"
            :label="t('bin.eraseOf', { name: binName(item) })"
            @click="
              doomed = { title: t('bin.eraseOf', { name: binName(item) }), items: [item], everything: false }
            "
          />
        </li>
      </ul>
      <EmptyState v-else :text="t(items.length > 0 ? 'common.noMatch' : 'bin.none')" />
    </div>
    <!-- The one deletion that cannot offer undo, so the one that asks. -->
    <AppDialog
      v-if="doomed"
      :title="doomed.title"
      :submit-label="t(busy ? 'bin.erasing' : 'bin.erase')"
      @submit="erase"
      @close="doomed = undefined"
    >
      <p>{{ t('bin.warning', { count: doomed.items.length }) }}</p>
      <template #footer>
        <button type="button" class="button" autofocus :disabled="busy" @click="doomed = undefined">
          {{ t('bin.keep') }}
        </button>
      </template>
    </AppDialog>
  </PanelBox>
  <p v-else class="muted" role="status">{{ t('bin.reading') }}</p>
</template>

<style scoped>
.body {
  --size: 32px;
  outline: none;
}
.emblem {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
}
</style>
