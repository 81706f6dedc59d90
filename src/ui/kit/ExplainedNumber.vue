<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, inject, onScopeDispose, ref, useId, useTemplateRef } from 'vue'
import type { Explained } from '@/core/explain/explained'
import type { Label } from '@/core/i18n/message'
import { dotted, say, signed, t } from './i18n'
import { stable } from './stable'
import { ADJUSTER } from './adjuster'
import ExplanationDialog from './ExplanationDialog.vue'
import FloatingNote from './FloatingNote.vue'
import TermList from './TermList.vue'
import { useTooltip } from './tooltip'

const HOVER_DELAY_MS = 220
const TERMS_IN_TOOLTIP = 14

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  explained: Explained
  /** Makes it a modifier that a click rolls. */
  onRoll?: () => void
  warnings?: readonly Label[]
  /** Shown with its sign, like one that rolls. */
  modifier?: boolean
  unit?: 'kg' | 'm'
  /** What the slot shows, when it is more than the label or the number. Voice control needs it in the name. */
  caption?: string
}>()

const adjuster = inject(ADJUSTER, null)
const button = useTemplateRef('button')
const tooltipId = useId()
const explaining = useTooltip(tooltipId)
const detailed = ref(false)
const hover = useTimeoutFn(() => (explaining.value = true), HOVER_DELAY_MS, { immediate: false })

// An edit hands every number on a sheet a new explanation. Few of them need new words.
const value = computed(() => props.explained.value)
const label = stable(() => props.explained.label)
const rolls = computed(() => !!props.onRoll)
const shown = computed(() => {
  const number = rolls.value || props.modifier ? signed(value.value) : say(value.value)
  return props.unit ? `${number} ${props.unit}` : number
})
const adjusted = computed(() => (adjuster?.list(props.explained.figure ?? '').length ?? 0) > 0)
const spoken = computed(() => {
  const name = t(rolls.value ? 'explain.roll' : 'common.labelled', { label: label.value, value: shown.value })
  return props.caption ? dotted([name, props.caption]) : name
})

function hide(): void {
  hover.stop()
  explaining.value = false
}

function detail(): void {
  hide()
  detailed.value = true
}

onScopeDispose(hide)
</script>

<template>
  <button
    ref="button"
    v-bind="$attrs"
    type="button"
    class="explained tabular"
    :class="{ rollable: onRoll, adjusted, barred: warnings?.length }"
    :aria-label="spoken"
    :aria-describedby="explaining ? tooltipId : undefined"
    @pointerenter="hover.start()"
    @pointerleave="hide"
    @focus="explaining = button?.matches(':focus-visible') ?? false"
    @blur="hide"
    @keydown.esc="hide"
    @keydown.shift.enter.prevent="detail"
    @click="onRoll ? (hide(), onRoll()) : detail()"
    @contextmenu.prevent="detail"
  >
    <slot :shown="shown">{{ shown }}</slot>
  </button>
  <FloatingNote v-if="explaining" :id="tooltipId" :anchor="button" role="tooltip">
    <div class="tooltip stack tight">
      <div class="row">
        <span class="strong grow">{{ say(explained.label) }}</span>
        <span class="numeral">{{ shown }}</span>
      </div>
      <TermList :terms="explained.terms.slice(0, TERMS_IN_TOOLTIP)" />
      <p v-if="explained.terms.length > TERMS_IN_TOOLTIP" class="muted">
        {{ t('explain.more', { count: explained.terms.length - TERMS_IN_TOOLTIP }) }}
      </p>
      <p v-for="(warning, index) in warnings" :key="index" class="warn">{{ say(warning) }}</p>
      <p v-if="adjuster" class="hint muted small">{{ t(onRoll ? 'explain.rollHint' : 'explain.hint') }}</p>
    </div>
  </FloatingNote>
  <ExplanationDialog v-if="detailed" :explained="explained" :shown="shown" @close="detailed = false" />
</template>

<style scoped>
.explained {
  position: relative;
  flex: none;
  border-radius: var(--radius);
  cursor: help;
}
.explained:hover {
  color: var(--accent);
}
.rollable {
  min-width: 42px;
  padding: 2px 7px;
  background: var(--wash);
  color: var(--accent);
  font: 600 var(--text-6)/1.2 var(--display);
  text-align: center;
  cursor: pointer;
  transition: background 0.1s;
}
.rollable:hover {
  background: var(--accent);
  color: var(--on-accent);
}
.barred:not(:hover) {
  background: var(--hover);
  color: var(--muted);
}
.adjusted::after {
  content: '*';
  position: absolute;
  top: -2px;
  color: var(--good);
  font-size: var(--text-4);
}
.tooltip {
  min-width: 220px;
}
.hint {
  padding-top: 5px;
  border-top: 1px solid var(--line);
}
</style>
