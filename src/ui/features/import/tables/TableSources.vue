<script setup lang="ts">
import { Download, FolderOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { loadGameTable } from '@/formats/table/games'
import type { RosterColumn } from '@/formats/table/roster/game-table'
import { host } from '@/host'
import { useFiles } from '@/ui/features/export/files'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { language, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { TableSource } from './table-import'

const props = defineProps<{ columns: RosterColumn[] }>()
const emit = defineEmits<{ chosen: [source: TableSource] }>()

const campaign = useCampaign()
const files = useFiles()
const typed = ref('')
const usual = computed(() => props.columns.filter(({ rare }) => !rare))

async function choose(): Promise<void> {
  const file = await host.openFile('table')
  if (file) emit('chosen', file)
}

function readCells(text: string): void {
  // Spreadsheets copy with tabs; without any, this is a CSV file's text.
  const delimiter = text.includes('\t') ? '\t' : undefined
  emit('chosen', { name: t('tables.pasted'), bytes: new TextEncoder().encode(text), delimiter })
}

/** A whole table is read at once, without laying thousands of rows out in the field. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (typed.value !== '' || !text.trim().includes('\n')) return
  event.preventDefault()
  readCells(text)
}

async function saveBlank(): Promise<void> {
  const { blankTable } = await import('@/formats/table/roster/export')
  const bytes = blankTable(await loadGameTable(campaign.game.id), language.value)
  files.announce(await host.saveFile({ kind: 'table', title: t('tables.blankName'), bytes }))
}
</script>

<template>
  <div class="page stack sources">
    <h1 class="title">{{ t('welcome.table') }}</h1>
    <p class="muted">{{ t('tables.lead') }}</p>
    <div class="columns even">
      <PanelBox :title="t('tables.fromFile')">
        <p class="muted">{{ t('tables.fileDetail') }}</p>
        <button class="button primary" @click="choose"><FolderOpen />{{ t('tables.choose') }}</button>
      </PanelBox>
      <PanelBox :title="t('tables.fromCells')">
        <textarea
          v-model="typed"
          class="input"
          spellcheck="false"
          :aria-label="t('tables.pasted')"
          :placeholder="t('tables.pasteHere')"
          @paste="onPaste"
        />
        <button v-if="typed.trim()" class="button" @click="readCells(typed)">
          {{ t('tables.readCells') }}
        </button>
      </PanelBox>
    </div>
    <PanelBox :title="t('tables.known')">
      <ul class="row wrap headings">
        <li v-for="{ key, label } in usual" :key="key" class="tag">{{ say(label) }}</li>
      </ul>
      <p class="muted">{{ t('tables.knownDetail') }}</p>
      <button class="button" @click="saveBlank"><Download />{{ t('tables.blank') }}</button>
    </PanelBox>
  </div>
</template>

<style scoped>
.sources {
  max-width: 960px;
}
.columns {
  align-items: stretch;
}
.button {
  justify-self: start;
}
textarea.input {
  max-height: 12lh;
}
.headings {
  gap: var(--space-2);
}
</style>
