<script setup lang="ts">
import { useEventListener, useMousePressed, until } from '@vueuse/core'
import { computed, defineAsyncComponent, nextTick, ref, useId, useTemplateRef } from 'vue'
import { MAX_PROSE_LENGTH } from '@/core/i18n/text'
import type { RecordOf } from '@/core/records/records'
import { isPlain } from '@/formats/markdown/blocks'
import { placeIn, replaced } from '@/formats/markdown/marks'
import { parseMarkdown } from '@/formats/markdown/parse'
import TextField from '@/ui/kit/TextField.vue'
import { t } from '@/ui/kit/i18n'
import MarkdownText from './MarkdownText.vue'
import MarkToolbar from './MarkToolbar.vue'
import { addPicture } from './pictures'
import SuggestionList from './SuggestionList.vue'
import { useSuggestions } from './suggestions'
import { useTargets } from './targets'
import { useTypedText } from './typed-text'
import { MARKS, useWriting } from './writing'

const PicturesDialog = defineAsyncComponent(() => import('./PicturesDialog.vue'))

/** A text that reads as Markdown, and is its own source while it has the focus. */
const props = withDefaults(
  defineProps<{ modelValue: string; label: string; placeholder?: string; lines?: number }>(),
  { placeholder: undefined, lines: 6 },
)
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const root = useTemplateRef('root')
const caret = useTemplateRef('caret')
const listId = useId()
const isWriting = ref(false)
const isPicking = ref(false)
const { pressed } = useMousePressed({ capture: true, drag: false })

const suggestions = useSuggestions()
const stored = computed({ get: () => props.modelValue, set: (text) => emit('update:modelValue', text) })
const typed = useTypedText(stored, useTargets().nameOf, suggestions.named)
const area = (): HTMLTextAreaElement | null | undefined => root.value?.querySelector('textarea')
const { lead, offered, active, apply, pick, track, dismiss, onKey } = useWriting(area, typed, suggestions)

/** Null while the source shows. Plain text is its own source. */
const blocks = computed(() => {
  const parsed = isWriting.value ? null : parseMarkdown(props.modelValue)
  return parsed && !isPlain(parsed) ? parsed : null
})

const objection = (text: string): string | undefined =>
  typed.toStored(text).length > MAX_PROSE_LENGTH ? t('field.tooLong', { max: MAX_PROSE_LENGTH }) : undefined

function begin(): void {
  isWriting.value = true
  void suggestions.load()
}

/** Only once the click that took the focus has ended: what it aims at must not move from under it. */
async function leave(): Promise<void> {
  dismiss()
  await until(pressed).toBe(false)
  await new Promise((resolve) => setTimeout(resolve))
  const isHeld = isPicking.value || area()?.getAttribute('aria-invalid') === 'true'
  if (isHeld || root.value?.contains(document.activeElement)) return
  isWriting.value = false
  typed.settle()
}

/** The caret goes where the click fell. */
function onClick({ target, currentTarget }: MouseEvent): void {
  const selection = getSelection()
  if ((target as Element).closest('a, button') || !selection?.isCollapsed) return
  const words = document.createTreeWalker(currentTarget as Node, NodeFilter.SHOW_TEXT)
  let shown = ''
  while (words.nextNode() && words.currentNode !== selection.anchorNode)
    shown += `${words.currentNode.nodeValue}\n`
  const [own, at] = [selection.anchorNode?.nodeValue ?? '', selection.anchorOffset]
  const place = placeIn(typed.text.value, shown + own.slice(0, at), own.slice(at))
  area()?.focus({ preventScroll: true })
  area()?.setSelectionRange(place, place)
}

async function insert({ id, data }: RecordOf<'picture'>): Promise<void> {
  isPicking.value = false
  await nextTick()
  apply((draft) => {
    const isAtStart = draft.start === 0 || draft.text[draft.start - 1] === '\n'
    return replaced(
      draft,
      `${isAtStart ? '' : '\n'}${typed.linkTo({ kind: 'picture', id, name: data.name })}\n`,
    )
  })
}

async function onPaste(event: ClipboardEvent): Promise<void> {
  const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'))
  // A spreadsheet or a word processor offers a picture of its text as well.
  if (!file || event.clipboardData?.getData('text/plain')) return
  event.preventDefault()
  await insert(await addPicture({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }))
}

useEventListener(root, 'selectionchange', track)
</script>

<template>
  <div ref="root" class="markdown-field" :style="{ '--lines': lines }" @focusout="leave">
    <MarkdownText v-if="blocks" class="view" :blocks="blocks" @click="onClick" />
    <TextField
      v-model="typed.text.value"
      multiline
      :class="blocks ? 'tucked' : 'source'"
      :label="label"
      :placeholder="placeholder"
      :max-length="MAX_PROSE_LENGTH"
      :objection="objection"
      aria-autocomplete="list"
      :aria-controls="offered.length > 0 ? listId : undefined"
      :aria-activedescendant="offered.length > 0 ? `${listId}-${active}` : undefined"
      @focus="begin"
      @input="track"
      @keydown="onKey"
      @paste="onPaste"
    />
    <template v-if="offered.length > 0">
      <!-- A text area does not say where its caret is. This copy of its text does. -->
      <div class="mirror" aria-hidden="true">{{ lead }}<span ref="caret">@</span></div>
      <SuggestionList :id="listId" :anchor="caret" :suggestions="offered" :active="active" @pick="pick" />
    </template>
    <MarkToolbar v-if="isWriting" @mark="apply(MARKS[$event])" @picture="isPicking = true" />
    <PicturesDialog v-if="isPicking" picks @pick="insert" @close="isPicking = false" />
  </div>
</template>

<style scoped>
.markdown-field {
  position: relative;
  min-width: 0;
}
.view,
.mirror,
.markdown-field :deep(textarea.source) {
  min-height: calc(var(--lines) * 1lh);
  padding: 8px 10px;
  line-height: 1.5;
}
.view {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  cursor: text;
}
.view:hover {
  border-color: var(--line-strong);
}
/* Out of sight, but on the way of Tab. */
.markdown-field :deep(textarea.tucked) {
  position: absolute;
  top: 0;
  width: 1px;
  height: 1px;
  min-height: 0;
  padding: 0;
  border: 0;
  opacity: 0;
}
.mirror {
  position: absolute;
  inset: 1px 1px auto;
  overflow-wrap: break-word;
  white-space: pre-wrap;
  visibility: hidden;
}
</style>
