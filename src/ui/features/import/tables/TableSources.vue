<script setup lang="ts">
import { Download, FolderOpen } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { detectEncoding } from '@/formats/bytes/decode'
import type { Target } from '@/formats/table/games'
import { CHARACTERS, listingOf } from '@/formats/table/listing'
import { host } from '@/host'
import { useFiles } from '@/ui/features/export/files'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { say, t } from '@/ui/kit/i18n'
import { whenIdle } from '@/ui/kit/idle'
import { pasted, type TableFile } from './tables'

const props = defineProps<{ target: Target; likely?: string }>()
const emit = defineEmits<{ chosen: [file: TableFile] }>()

const files = useFiles()
const typed = ref('')
const usual = computed(() =>
  listingOf(props.target.listings, props.likely ?? CHARACTERS).columns.filter(({ rare }) => !rare),
)

// The detector takes a fifth of a second to unpack at its first use, which is better spent before a file is chosen.
onMounted(() => whenIdle().then(() => detectEncoding(new TextEncoder().encode('é'))))

async function choose(): Promise<void> {
  const file = await host.openFile('table')
  if (file) emit('chosen', file)
}

const readCells = (text: string): void => emit('chosen', pasted(text))

/** A whole table is read at once, without laying thousands of rows out in the field. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (typed.value !== '' || !text.trim().includes('\n')) return
  event.preventDefault()
  readCells(text)
}

async function saveBlank(): Promise<void> {
  const { blankTable } = await import('@/formats/table/roster/export')
  const bytes = blankTable(props.target)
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
      <button v-if="!likely" class="button" @click="saveBlank"><Download />{{ t('tables.blank') }}</button>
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
