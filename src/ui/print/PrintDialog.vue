<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, onUnmounted, ref } from 'vue'
import { host } from '@/host'
import type { PdfRequest } from '@/host/host'
import { msg } from '@/rules/core/message'
import AppDialog from '@/ui/components/AppDialog.vue'
import { percent, say, t } from '@/ui/i18n'
import { useToasts } from '@/ui/stores/toasts'
import { useChoices } from './choices'
import { excerpt, previewedCount } from './excerpt'
import { usePreview } from './preview'
import PreviewPage from './PreviewPage.vue'
import type { PrintJob } from './printing'
import PrintSettings from './PrintSettings.vue'

const props = defineProps<{ job: PrintJob }>()
const emit = defineEmits<{ close: [] }>()

const toasts = useToasts()
const choices = useChoices(props.job)
const previewed = computed(() => previewedCount(choices.layout, choices.options.fillable))
const sample = computed(() => excerpt(choices.records, choices.layout, previewed.value))
const { pages, warnings, failure, busy } = usePreview(
  computed(() => ({ bytes: sample.value, options: choices.options })),
)
const fileEach = computed(() => choices.options.fillable === true && choices.count > 1)
/** Null until the pages are being made. */
const share = ref<number | null>(null)
let saving: AbortController | undefined

const status = computed(() => {
  if (busy.value) return t('print.working')
  if (choices.count > previewed.value)
    return t('print.preview.partial', { shown: previewed.value, count: choices.count })
  return failure.value ? '' : t('print.preview.pages', { pages: pages.value.length })
})

async function deliver(to: PdfRequest['to']): Promise<void> {
  if (saving) return
  const { records, layout, options, count } = choices
  const { title: subject, layouts } = props.job
  const title = layout.id === layouts[0].id ? subject : `${subject} – ${say(layout.label)}`
  saving = new AbortController()
  try {
    const saved = await host.savePdf(
      { title, to, options, bytes: excerpt(records, layout) },
      { signal: saving.signal, onProgress: (done) => (share.value = done) },
    )
    if (!saved) return
    const key = ({ file: 'files.saved', folder: 'print.savedFiles', viewer: 'print.opened' } as const)[to]
    toasts.show(msg(key, { name: saved.name, count }))
    for (const warning of saved.warnings) toasts.show(warning, { tone: 'warning' })
    emit('close')
  } catch (error) {
    toasts.report(error)
  } finally {
    saving = undefined
    share.value = null
  }
}

const cancel = (): void => saving?.abort()
onUnmounted(cancel)
</script>

<template>
  <AppDialog
    :title="t('print.dialog', { title: job.title })"
    :width="1040"
    :submit-label="fileEach ? t('print.saveFiles', { count: choices.count }) : t('files.savePdf')"
    @submit="deliver(fileEach ? 'folder' : 'file')"
    @close="share === null ? emit('close') : cancel()"
  >
    <div class="print">
      <PrintSettings :model-value="choices" class="settings" :notes="job.notes" :inert="share !== null" />
      <section class="preview stack" :aria-label="t('print.preview')" :aria-busy="busy" tabindex="0">
        <p v-if="failure" class="notice danger" role="alert">{{ say(failure) }}</p>
        <template v-else>
          <p v-for="(warning, index) in warnings" :key="index" class="notice">{{ say(warning) }}</p>
          <PreviewPage
            v-for="(page, index) in pages"
            :key="index"
            :page="page"
            :label="t('print.page', { page: index + 1, pages: pages.length })"
          />
        </template>
      </section>
    </div>
    <template #footer>
      <template v-if="share !== null">
        <progress class="grow" v-bind="share > 0 ? { value: share } : {}" :aria-label="t('print.working')" />
        <span v-if="share > 0" class="numeral">{{ percent(share) }}</span>
        <button type="button" class="button" @click="cancel">{{ t('task.cancel') }}</button>
      </template>
      <template v-else>
        <p class="grow muted small" role="status">{{ status }}</p>
        <button
          v-if="host.kind === 'desktop' && !fileEach"
          type="button"
          class="button"
          @click="deliver('viewer')"
        >
          <Printer />{{ t('print.view') }}
        </button>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.print {
  display: grid;
  grid-template: minmax(0, 1fr) / 330px minmax(0, 1fr);
  gap: 14px;
  /* All that the dialog's header and footer leave. */
  height: calc(86vh - 124px);
}
.settings {
  padding: 2px 4px 2px 2px;
  overflow-y: auto;
}
.preview {
  grid-auto-rows: max-content;
  padding: 14px;
  border: 1px solid var(--line);
  background: var(--sunken);
  overflow-y: scroll;
  outline-offset: -2px;
}
.preview[aria-busy='true'] canvas {
  opacity: 0.6;
  transition: opacity 0.15s 0.2s;
}
@media (width < 720px) {
  .print {
    grid-template: auto 60vh / minmax(0, 1fr);
    height: auto;
  }
}
</style>
