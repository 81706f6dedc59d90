<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useTemplateRef } from 'vue'
import { t } from './i18n'
import IconButton from './IconButton.vue'

const DOUBLE_CLICK_MS = 500

/** Open for as long as it is rendered. With a `submitLabel` it is a form. */
const { width = 460, submitLabel } = defineProps<{ title: string; width?: number; submitLabel?: string }>()
const emit = defineEmits<{ close: []; submit: [] }>()

const form = useTemplateRef('form')

function focusFirstField(event: Event): void {
  const field =
    form.value?.querySelector<HTMLElement>('[autofocus]') ?? form.value?.querySelector('[type=submit]')
  if (!field) return
  event.preventDefault()
  field.focus()
  // A search that has begun goes on.
  if (field instanceof HTMLInputElement && field.type !== 'search') field.select()
}

const openedAt = performance.now()

/** Neither a message that floats over the dialog, nor the rest of the double click that opened it, is a way out. */
function stayUnlessLeft(event: Event): void {
  const isToast = event.target instanceof Element && event.target.closest('.toast')
  if (isToast || performance.now() - openedAt < DOUBLE_CLICK_MS) event.preventDefault()
}

function submit(): void {
  const invalid = form.value?.querySelector<HTMLElement>('[aria-invalid=true]')
  if (submitLabel && !invalid) emit('submit')
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="dialog-scrim" />
      <DialogContent
        class="dialog floating"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirstField"
        @interact-outside="stayUnlessLeft"
      >
        <form ref="form" @submit.prevent="submit">
          <header class="row">
            <DialogTitle class="numeral grow">{{ title }}</DialogTitle>
            <IconButton :icon="X" :label="t('common.close')" @click="emit('close')" />
          </header>
          <div class="dialog-body stack"><slot /></div>
          <footer v-if="$slots.footer || submitLabel" class="row wrap">
            <slot name="footer" />
            <button v-if="submitLabel" type="submit" class="button primary">{{ submitLabel }}</button>
          </footer>
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-scrim {
  position: fixed;
  inset: 0;
  z-index: 50;
  background: var(--scrim);
}
.dialog {
  position: fixed;
  top: 7vh;
  left: 50%;
  max-width: calc(100vw - 24px);
  border-top: 2px solid var(--accent);
  background: var(--panel);
  outline: none;
  translate: -50% 0;
}
.dialog > form {
  display: flex;
  flex-direction: column;
  max-height: 86vh;
}
.dialog > form > header {
  padding: 12px 12px 8px 18px;
}
.dialog-body {
  padding: 4px 18px 16px;
  overflow-y: auto;
}
.dialog > form > footer {
  justify-content: end;
  padding: 10px 18px;
  border-top: 1px solid var(--line);
}
</style>
