<script setup lang="ts">
import { Columns3, Download, FolderOpen, Plus, Sheet, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import {
  catalogueRows,
  fieldLabel,
  fieldsOfKind,
  kindLabel,
  tabularFields,
} from '@/formats/table/catalogue-columns'
import { host } from '@/host'
import type { Entry, Listed } from '@/core/catalogue/entry'
import { loadPart } from '@/core/game/registry'
import { msg } from '@/core/i18n/message'
import { allOfKind } from '@/core/catalogue/pack'
import { SOURCE_KINDS } from '@/core/explain/source'
import { LANGUAGES, type Language } from '@/core/i18n/text'
import { fieldName } from '@/ui/features/catalogue/field-text'
import { useFiles } from '@/ui/features/export/files'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import SelectField, { type Choice } from '@/ui/kit/SelectField.vue'
import { choicesOf, language, say, t, tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useToasts } from '@/ui/features/workspace/toasts'
import CompareDialog from './CompareDialog.vue'
import { useEntryEdits } from './entry-edits'
import EntryPane from './EntryPane.vue'
import EntryTable from './EntryTable.vue'
import HideMenu from './HideMenu.vue'
import { useListing } from './listing'
import { usePacks } from './packs'

const props = defineProps<{ kind: string }>()
const emit = defineEmits<{ import: [] }>()
const query = defineModel<string>('query', { required: true })

const route = useRoute()
const router = useRouter()
const campaign = useCampaign()
const packs = usePacks()
const files = useFiles()
const toasts = useToasts()
const edits = useEntryEdits()
const { view, columns, categoryField, all, found } = useListing(props.kind, () => query.value)
const table = useTemplateRef('table')
const pane = useTemplateRef('pane')
const openId = ref<string | null>(null)
const ticked = ref<string[]>([])
const comparing = ref(false)

const title = computed(() => say(kindLabel(campaign.game, props.kind)))
const opened = computed(() => campaign.catalogue.get(openId.value ?? ''))
const hiddenCount = computed(() => all.value.filter(({ hidden }) => hidden).length)
const offersSome = computed(() => all.value.length > (view.withHidden ? 0 : hiddenCount.value))
const compared = computed(() => ticked.value.flatMap((id) => campaign.catalogue.get(id)?.entry ?? []))

const orAny = <Value,>(text: string, choices: Choice<Value>[]): Choice<Value | null>[] => [
  { value: null, text },
  ...choices,
]
const sources = computed(() => orAny(t('library.anySource'), choicesOf(SOURCE_KINDS, 'source')))
const packChoices = computed(() =>
  orAny(
    t('library.anyPack'),
    packs.stack.map(([value, { name }]) => ({ value, text: say(name) })),
  ),
)
const categories = computed(() => {
  const field = categoryField.value
  if (!field) return []
  const choices =
    'set' in field
      ? field.values.map((value) => ({ value, text: tBuilt(`${field.set}.${value}`) }))
      : allOfKind(campaign.catalogue, 'kind' in field ? field.kind : '').map(({ entry }: Listed) => ({
          value: entry.id,
          text: say(entry.name),
        }))
  return orAny(t('library.anyValue', { field: fieldName(field.name) }), choices)
})

async function exportTable(entries: Entry[], dialect: Language): Promise<void> {
  const { game, catalogue } = campaign
  const { writeCsv } = await import('@/formats/table/spreadsheet/csv')
  const notation = await loadPart(game.id, 'table')
  const bytes = writeCsv(
    catalogueRows({ game, table: notation, catalogue }, props.kind, dialect, entries),
    dialect,
  )
  const saved = await host.saveFile({ kind: 'table', title: title.value, bytes })
  const written = tabularFields(game, props.kind, notation).map(({ name }) => name)
  const fields = fieldsOfKind(game, props.kind).flatMap(({ name }) =>
    written.includes(name) ? [] : fieldLabel(game, name),
  )
  if (!saved || entries.length === 0 || fields.length === 0) return files.announce(saved)
  toasts.show(msg('library.table.leftOut', { name: saved.name, fields }), { tone: 'warning' })
}

const tableActions = computed((): Action[] => [
  { label: t('library.table.import'), icon: FolderOpen, run: () => emit('import') },
  ...LANGUAGES.map((dialect) => ({
    label: t(`library.table.export.${dialect}`),
    icon: Download,
    run: () =>
      exportTable(
        found.value.map(({ entry }) => entry),
        dialect,
      ),
  })),
  { label: t('library.table.template'), icon: Download, run: () => exportTable([], language.value) },
])

function clearFilters(): void {
  query.value = ''
  view.source = view.packId = view.category = null
}

async function edit(id: string): Promise<void> {
  openId.value = id
  await nextTick()
  pane.value?.focus()
}

function showNew(id: string): Promise<void> {
  clearFilters()
  return edit(id)
}

// A link may name an entry. It is then dropped from the address, so that the same link works twice.
watch(
  () => route.query.entry,
  async (id) => {
    if (typeof id !== 'string' || campaign.catalogue.get(id)?.entry.kind !== props.kind) return
    await router.replace({ query: {} })
    await showNew(id)
  },
  { immediate: true },
)

async function closePane(): Promise<void> {
  openId.value = null
  await nextTick()
  table.value?.focus()
}
</script>

<template>
  <div class="browser" :class="{ split: opened }">
    <div class="list upright">
      <div class="row wrap">
        <h1 class="title">{{ title }}</h1>
        <span class="count muted grow truncate" role="status">{{
          t('library.count', { count: found.length })
        }}</span>
        <HideMenu :kind="kind" />
        <ActionMenu :label="t('library.table')" :actions="tableActions">
          <button class="button"><Sheet />{{ t('library.table') }}</button>
        </ActionMenu>
        <button class="button primary" @click="showNew(edits.create(kind, found.length > 0 ? '' : query))">
          <Plus />{{ t('library.new') }}
        </button>
      </div>
      <div class="filters row wrap">
        <SearchField v-model="query" :label="t('catalogue.search')" @keydown.down.prevent="table?.focus()" />
        <SelectField
          v-if="categoryField"
          v-model="view.category"
          :label="fieldName(categoryField.name)"
          :choices="categories"
        />
        <SelectField v-model="view.source" :label="t('library.source')" :choices="sources" />
        <SelectField
          v-if="packs.stack.length > 1 || view.packId"
          v-model="view.packId"
          :label="t('library.pack')"
          :choices="packChoices"
        />
        <label v-if="hiddenCount > 0" class="check small">
          <input v-model="view.withHidden" type="checkbox" />{{
            t('library.hide.list', { count: hiddenCount })
          }}
        </label>
      </div>
      <EntryTable
        v-if="found.length > 0"
        ref="table"
        v-model:open-id="openId"
        v-model:ticked="ticked"
        v-model:order="view.order"
        :label="title"
        :rows="found"
        :columns="columns"
        :search="query"
        @edit="edit"
      />
      <EmptyState
        v-else
        :text="t(offersSome ? 'library.noMatch' : all.length > 0 ? 'library.hide.empty' : 'library.empty')"
      >
        <button v-if="offersSome" class="button" @click="clearFilters">
          {{ t('library.clearFilters') }}
        </button>
      </EmptyState>
      <div v-if="compared.length > 0" class="ticked row">
        <span class="grow muted small truncate">{{
          compared.length < 2 ? t('library.compare.hint') : say(compared.map(({ name }) => name))
        }}</span>
        <button class="button" :disabled="compared.length < 2" @click="comparing = true">
          <Columns3 />{{ t('library.compare', { count: compared.length }) }}
        </button>
        <IconButton :icon="X" :label="t('library.compare.clear')" @click="ticked = []" />
      </div>
    </div>
    <EntryPane
      v-if="opened"
      ref="pane"
      :key="opened.entry.id"
      :listed="opened"
      @duplicated="showNew"
      @close="closePane"
    />
    <CompareDialog v-if="comparing" :entries="compared" @close="comparing = false" />
  </div>
</template>

<style scoped>
.browser {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  min-height: 320px;
}
.split {
  grid-template-columns: minmax(0, 1fr) clamp(340px, 44%, 520px);
}
.list {
  padding: 14px 16px 0;
}
.ticked {
  padding-bottom: 10px;
}
.filters select {
  flex: 0 1 auto;
  width: auto;
  max-width: 180px;
  font-size: var(--text-3);
}
/* No room for it beside an open entry, and the list of kinds has the same number. */
@container section (width < 860px) {
  .split .count {
    opacity: 0;
  }
}
@container section (width < 660px) {
  .split {
    grid-template-columns: minmax(0, 1fr);
  }
  .split .list {
    display: none;
  }
}
</style>
