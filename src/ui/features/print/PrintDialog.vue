<script setup lang="ts">
import { computed } from 'vue'
import type { PdfRequest } from '@/host/host'
import { say, t } from '@/ui/kit/i18n'
import { useChoices } from './choices'
import { excerpt, previewedCount } from './excerpt'
import PdfDialog from './PdfDialog.vue'
import type { PrintJob } from './printing'
import PrintSettings from './PrintSettings.vue'

const props = defineProps<{ job: PrintJob }>()
const emit = defineEmits<{ close: [] }>()

const choices = useChoices(props.job)
const previewed = computed(() => previewedCount(choices.layout, choices.options.fillable))
const sample = computed(() => excerpt(choices.records, choices.layout, previewed.value))
const preview = computed(() => ({ bytes: sample.value, options: choices.options }))
const partial = computed(() =>
  choices.count > previewed.value
    ? t('print.preview.partial', { shown: previewed.value, count: choices.count })
    : undefined,
)

function whole(): Omit<PdfRequest, 'to'> {
  const { records, layout, options } = choices
  const { title: subject, layouts } = props.job
  // The two copies of a dossier must not be taken for each other.
  const copy = layout.scope === 'mission' && t(options.gmNotes ? 'dossier.gmCopy' : 'dossier.playersCopy')
  const kind = copy || (layout.id !== layouts[0].id && say(layout.label))
  const title = kind ? `${subject} – ${kind}` : subject
  return { title, options, bytes: excerpt(records, layout) }
}
</script>

<template>
  <PdfDialog
    :subject="job.title"
    :preview="preview"
    :partial="partial"
    :whole="whole"
    :files="choices.options.fillable ? choices.count : 1"
    @close="emit('close')"
  >
    <PrintSettings :model-value="choices" :is-fight="job.occasion === 'fight'" />
  </PdfDialog>
</template>
