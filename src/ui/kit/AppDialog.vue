<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useTemplateRef } from 'vue'
import { t } from './i18n'
import IconButton from './IconButton.vue'

/** Open for as long as it is rendered. With a `submitLabel` it is a form. */
const props = withDefaults(defineProps<{ title: string; width?: number; submitLabel?: string }>(), {
  width: 460,
})
const emit = defineEmits<{ close: []; submit: [] }>()

const form = useTemplateRef('form')

function focusFirstField(event: Event): void {
  const field =
    form.value?.querySelector<HTMLElement>('[autofocus]') ?? form.value?.querySelector('[type=submit]')
  if (!field) return
  event.preventDefault()
  field.focus()
  if (field instanceof HTMLInputElement) field.select()
}

/** Answering a message that floats over the dialog is not leaving the dialog. */
function stayForToast(event: Event): void {
  if (event.target instanceof Element && event.target.closest('.toast')) event.preventDefault()
}

function submit(): void {
  const invalid = form.value?.querySelector<HTMLElement>('[aria-invalid=true]')
  if (props.submitLabel && !invalid) emit('submit')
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
        @interact-outside="stayForToast"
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
