<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert, X } from '@lucide/vue'
import { inject, watch } from 'vue'
import { routeLocationKey } from 'vue-router'
import IconButton from '@/ui/kit/IconButton.vue'
import { say, t } from '@/ui/kit/i18n'
import { useToasts, type Toast } from '@/ui/features/workspace/toasts'
import { reloadWindow } from './failures'

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }

const toasts = useToasts()
const route = inject(routeLocationKey, null)
watch(() => route?.path, toasts.withdrawOverrule)

/** Where the keyboard was before it came to answer. */
let origin: HTMLElement | undefined

function noteOrigin({ relatedTarget: from }: FocusEvent): void {
  if (from instanceof HTMLElement && !from.closest('.toasts')) origin = from
}

function dismiss(id: number): void {
  if (document.activeElement?.closest('.toasts')) origin?.focus({ preventScroll: true })
  origin = undefined
  toasts.dismiss(id)
}

function act({ id, action }: Toast): void {
  dismiss(id)
  action?.run()
}
</script>

<template>
  <div class="toasts" aria-live="polite" @focusin="noteOrigin">
    <div
      v-for="toast in toasts.shown"
      :key="toast.id"
      class="toast floating row"
      :class="toast.tone"
      :role="toast.tone === 'error' ? 'alert' : 'status'"
    >
      <component :is="ICONS[toast.tone]" class="sign" />
      <p class="anywhere grow">{{ say(toast.message) }}</p>
      <button v-if="toast.action" class="button compact" @click="act(toast)">
        {{ say(toast.action.label) }}
      </button>
      <button v-if="toast.unexpected" class="button compact" @click="reloadWindow">
        {{ t('failure.reload') }}
      </button>
      <IconButton :icon="X" :label="t('common.dismiss')" @click="dismiss(toast.id)" />
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  inset: auto 0 16px;
  z-index: 80;
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  pointer-events: none;
}
.toast {
  max-width: min(640px, 94vw);
  padding: 6px 6px 6px 12px;
  border-left: 3px solid var(--tone, var(--accent));
  pointer-events: auto;
}
.sign {
  color: var(--tone, var(--accent));
}
.warning {
  --tone: var(--warn);
}
.error {
  --tone: var(--bad);
}
</style>
