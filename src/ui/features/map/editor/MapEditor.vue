<script setup lang="ts">
import { ArrowLeft, Download, Magnet } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { msg } from '@/core/i18n/message'
import type { Feature } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toTenth, type Point } from '@/core/map/plane'
import type { RecordOf } from '@/core/records/records'
import { useFiles } from '@/ui/features/export/files'
import { t } from '@/ui/kit/i18n'
import IconButton from '@/ui/kit/IconButton.vue'
import TextField from '@/ui/kit/TextField.vue'
import { describe } from './describe'
import { useEditor } from './editor'
import { listenForKeys } from './editor-keys'
import EditorCanvas from './EditorCanvas.vue'
import FeatureFields from './FeatureFields.vue'
import FeatureInspector from './FeatureInspector.vue'
import MapSettings from './MapSettings.vue'
import ScaleDialog from './ScaleDialog.vue'
import { selectionActions } from './selection-actions'
import ToolPalette from './ToolPalette.vue'
import type { Tool } from './tools'
import { useDrawing } from './use-drawing'
import { useSelecting } from './use-selecting'

const props = defineProps<{ record: RecordOf<'map'>; rules: MapRules }>()

const files = useFiles()
const route = useRoute()
const canvas = useTemplateRef<{ scale: number; aimFrom(point: Point): void }>('canvas')
const inspector = useTemplateRef('inspector')
const measured = shallowRef<{ of: 'line' | 'square'; length: number } | null>(null)

const editor = useEditor(
  () => props.record,
  () => canvas.value?.scale ?? 1,
)
const drawer = useDrawing(editor, {
  placed: rename,
  measured: (length) => (measured.value = { of: 'line', length }),
})
const selector = useSelecting(editor, rename)
const actions = selectionActions(editor)
const aimFrom = (point?: Point | null): void =>
  canvas.value?.aimFrom(point ?? { x: editor.map.width / 2, y: editor.map.height / 2 })
listenForKeys({ editor, drawer, selector, actions, take, aimFrom, rename })

const fightId = computed(() => (typeof route.query.fight === 'string' ? route.query.fight : null))
const hint = computed(() => {
  if (editor.tool !== 'select') return t(`making.hint.${editor.tool}`)
  if (selector.holding) return t(selector.holding === 'box' ? 'making.hint.box' : 'making.hint.carry')
  const [first, second] = editor.selected
  const feature = selector.hovered ?? (second ? undefined : first)
  if (feature) return describe(feature, props.rules)
  return first ? t('making.selected', { count: editor.selected.length }) : t('making.hint.select')
})
const measure = computed(() => {
  const [first, second] = editor.tool === 'select' ? [] : drawer.lengths.map(toTenth)
  const last = first && t(`map.length.${props.rules.unit}`, { length: second ?? first })
  return last && second !== undefined ? t('map.extent', { width: first, height: last }) : last || ''
})

/** A line in progress is kept. */
function take(tool: Tool): void {
  if (tool === editor.tool) return
  drawer.escape()
  editor.select([])
  editor.tool = tool
}

async function rename(): Promise<void> {
  await nextTick()
  const field = inspector.value?.querySelector<HTMLInputElement>('[data-feature-name]')
  field?.focus()
  field?.select()
}

function restyle(facts: Partial<Feature>): void {
  const { style } = drawer
  if (style) editor.styles = { ...editor.styles, [style.kind]: { ...style, ...facts } }
}

function startMeasuring(): void {
  take('scale')
  aimFrom()
}

function rescale(factor: number): void {
  void editor.rescale(factor)
  measured.value = null
  take('select')
}
</script>

<template>
  <div class="editor">
    <header class="row">
      <RouterLink
        class="button quiet"
        :to="fightId ? { name: 'fight', params: { id: fightId } } : { query: {} }"
      >
        <ArrowLeft />{{ t(fightId ? 'making.backToFight' : 'campaign.maps') }}
      </RouterLink>
      <h1 class="visually-hidden">{{ t('making.editor') }}</h1>
      <TextField
        class="bare numeral"
        required
        :model-value="editor.map.name"
        :label="t('making.mapName')"
        @update:model-value="editor.change(msg('making.mapName'), { name: $event })"
      />
      <button
        class="button compact"
        :aria-pressed="editor.snaps"
        :title="t('making.snap.detail')"
        @click="editor.snaps = !editor.snaps"
      >
        <Magnet />{{ t('making.snap') }}
      </button>
      <IconButton :icon="Download" :label="t('making.export')" @click="files.exportMap(record)" />
    </header>
    <ToolPalette :tool="editor.tool" @take="take" />
    <EditorCanvas
      ref="canvas"
      v-bind="{ editor, drawer, selector, rules }"
      @point="editor.pointer = $event"
      @alt="editor.freehand = $event"
    />
    <section ref="inspector" class="inspector stack" :aria-label="t('making.inspector')">
      <template v-if="editor.tool !== 'select'">
        <h2 class="label accent">{{ t(`making.tool.${editor.tool}`) }}</h2>
        <FeatureFields
          v-if="drawer.style"
          :feature="drawer.style"
          :rules="rules"
          @set="(_, facts) => restyle(facts)"
        />
        <p class="muted small">{{ t(`making.about.${editor.tool}`) }}</p>
      </template>
      <FeatureInspector
        v-else-if="editor.selected.length > 0"
        v-bind="{ editor, actions, rules }"
        @named="aimFrom(editor.selected[0]?.points[0])"
      />
      <MapSettings
        v-else
        :record="record"
        :unit="rules.unit"
        @measure="startMeasuring"
        @resize-squares="measured = { of: 'square', length: editor.map.grid.size }"
      />
    </section>
    <footer class="row small">
      <span class="grow muted" role="status">{{ hint }}</span>
      <span class="strong tabular">{{ measure }}</span>
    </footer>
    <ScaleDialog
      v-if="measured"
      v-bind="measured"
      :map="editor.map"
      :unit="rules.unit"
      @scale="rescale"
      @close="measured = null"
    />
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: auto minmax(200px, 1fr) auto auto / auto minmax(0, 1fr);
  height: 100%;
  background: var(--panel);
}
header,
footer,
.inspector {
  grid-column: 1 / -1;
}
header {
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--line);
}
footer {
  min-height: 32px;
  padding: var(--space-2) var(--space-5);
  border-top: 1px solid var(--line);
}
.inspector {
  padding: var(--space-5);
  border-top: 1px solid var(--line);
}
@container screen (width >= 660px) {
  .editor {
    grid-template: auto minmax(0, 1fr) 44px / auto minmax(0, 1fr) 228px;
  }
  .inspector {
    grid-column: auto;
    overflow-y: auto;
    border-top: 0;
    border-left: 1px solid var(--line);
  }
}
</style>
