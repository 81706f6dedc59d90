<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, onUnmounted, ref, toRef } from 'vue'
import { host } from '@/host'
import type { PdfRequest } from '@/host/host'
import type { PdfJob } from '@/host/pdf-runner'
import { msg } from '@/core/i18n/message'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { percent, say, t } from '@/ui/kit/i18n'
import { useToasts } from '@/ui/features/workspace/toasts'
import { withSystemLetters } from './draw-letters'
import { usePreview } from './preview'
import PreviewPage from './PreviewPage.vue'

/** The preview and the ways out of any print. Its slot holds the settings. */
const props = withDefaults(
  defineProps<{
    subject: string
    preview: PdfJob
    /** Said instead of the page count, when the preview shows only a part. */
    partial?: string
    /** Made only when it is saved, as it may be much longer than the preview. */
    whole: () => Omit<PdfRequest, 'to'>
    /** Several go to a folder. */
    files?: number
  }>(),
  { partial: undefined, files: 1 },
)
const emit = defineEmits<{ close: [] }>()

const toasts = useToasts()
const { pages, warnings, failure, busy } = usePreview(toRef(props, 'preview'))
const fileEach = computed(() => props.files > 1)
/** Null until the pages are being made. */
const share = ref<number | null>(null)
let saving: AbortController | undefined

const status = computed(() => {
  if (busy.value) return t('print.working')
  if (props.partial) return props.partial
  return failure.value ? '' : t('print.preview.pages', { pages: pages.value.length })
})

async function deliver(to: PdfRequest['to']): Promise<void> {
  if (saving) return
  saving = new AbortController()
  try {
    const saved = await host.savePdf(await withSystemLetters({ ...props.whole(), to }), {
      signal: saving.signal,
      onProgress: (done) => (share.value = done),
    })
    if (!saved) return
    const key = ({ file: 'files.saved', folder: 'print.savedFiles', viewer: 'print.opened' } as const)[to]
    toasts.show(msg(key, { name: saved.name, count: props.files }))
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
    :title="t('print.dialog', { title: subject })"
    :width="1040"
    :submit-label="fileEach ? t('print.saveFiles', { count: files }) : t('files.savePdf')"
    @submit="deliver(fileEach ? 'folder' : 'file')"
    @close="share === null ? emit('close') : cancel()"
  >
    <div class="print">
      <div class="settings" :inert="share !== null"><slot /></div>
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
  gap: var(--space-5);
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
@media (width < 860px) {
  .print {
    grid-template: auto 60vh / minmax(0, 1fr);
    height: auto;
  }
}
</style>
