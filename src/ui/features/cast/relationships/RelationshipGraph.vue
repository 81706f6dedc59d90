<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { clamp } from 'es-toolkit/math'
import { computed, ref, useTemplateRef } from 'vue'
import type { Graph } from '@/core/campaign/graph'
import { layOut, nextNode, type Spot } from '@/core/campaign/graph-layout'
import { inWords } from '@/core/campaign/relationships'
import { say, t } from '@/ui/kit/i18n'
import { shapesOf } from './edge-shape'
import EndImage from './EndImage.vue'
import { useRelationships } from './relationships'

/** The least and the most room that a node gets, in pixels. Below the least, the graph scrolls. */
const CELL = { width: [132, 240], height: [116, 170] } as const
const WAYS: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

const props = defineProps<{ graph: Graph }>()
const chosen = defineModel<string | null>({ required: true })
const relationships = useRelationships()
const frame = useTemplateRef('frame')
const room = useElementSize(frame, undefined, { box: 'border-box' })
const hovered = ref<string | null>(null)

/** Less a scroll bar's width, which must not change the layout by coming and going. */
const width = computed(() => room.width.value - 18)
const columns = computed(() => Math.max(3, Math.floor(width.value / CELL.width[0] - 0.5)))
const layout = computed(() => layOut(props.graph, columns.value))
const cell = computed(() => ({
  x: clamp(width.value / layout.value.width, ...CELL.width),
  y: clamp((room.height.value - 4) / layout.value.height, ...CELL.height),
}))
const spotOf = (key: string): Spot => layout.value.spots.get(key) ?? { x: 0, y: 0 }
/** The centre of its picture, which has the name under it. */
const pointOf = (key: string): Spot => ({
  x: spotOf(key).x * cell.value.x,
  y: spotOf(key).y * cell.value.y - 9,
})
const placed = ({ x, y }: Spot): Record<string, string> => ({ left: `${x}px`, top: `${y}px` })

const edges = computed(() => {
  const points = new Map(props.graph.nodes.map(({ key }) => [key, pointOf(key)]))
  return shapesOf(props.graph.edges, points, cell.value.y).map((edge) => ({
    ...edge,
    secret: edge.relationships.every((it) => it.secret),
  }))
})
const nodes = computed(() =>
  props.graph.nodes.map((node) => {
    const own = props.graph.edges
      .filter(({ keys }) => keys.includes(node.key))
      .flatMap((it) => it.relationships)
    return {
      ...node,
      status: relationships.summaryOf(node.end)?.status,
      spoken: t('relationship.node', { name: node.name, count: own.length }),
      description: own.map((it) => say(inWords(it))).join('. '),
    }
  }),
)
const lit = computed(
  () => [hovered.value, chosen.value].find((key) => layout.value.spots.has(key ?? '')) ?? null,
)
const near = computed(
  () => new Set(props.graph.edges.flatMap(({ keys }) => (keys.includes(lit.value ?? '') ? keys : []))),
)
const toneOf = (keys: string[]): string =>
  lit.value === null ? '' : keys.includes(lit.value) ? 'lit' : 'dim'
/** The whole graph is one stop for the Tab key. */
const stop = computed(() =>
  layout.value.spots.has(chosen.value ?? '') ? chosen.value : props.graph.nodes[0]?.key,
)

function step(event: KeyboardEvent, from: string): void {
  const way = WAYS[event.key]
  if (!way) return
  event.preventDefault()
  const key = nextNode(layout.value, from, way)
  hovered.value = null
  frame.value?.querySelectorAll('button')[props.graph.nodes.findIndex((it) => it.key === key)]?.focus()
}
</script>

<template>
  <div
    ref="frame"
    class="frame scrolls"
    role="group"
    :aria-label="t('relationship.graph')"
    @click="chosen = null"
  >
    <div
      v-if="width > 0"
      class="graph"
      :style="{ width: `${layout.width * cell.x}px`, height: `${layout.height * cell.y}px` }"
    >
      <svg aria-hidden="true">
        <g
          v-for="{ keys, line, heads, secret } in edges"
          :key="keys.join()"
          :class="[toneOf(keys), { secret }]"
        >
          <path class="line" :d="line" />
          <path class="heads" :d="heads" />
        </g>
      </svg>
      <button
        v-for="{ key, end, name, outside, status, spoken, description } in nodes"
        :key="key"
        type="button"
        class="node"
        :class="[status, { outside, dim: lit !== null && lit !== key && !near.has(key) }]"
        :style="placed(pointOf(key))"
        :tabindex="key === stop ? 0 : -1"
        :aria-label="spoken"
        :aria-description="description"
        :aria-pressed="key === chosen"
        @click.stop="chosen = key"
        @focus="chosen = key"
        @pointerenter="hovered = key"
        @pointerleave="hovered = null"
        @keydown="step($event, key)"
      >
        <span class="picture"><EndImage :end="end" /></span>
        <span class="name truncate">{{ say(name) }}</span>
      </button>
      <p
        v-for="{ keys, middle, relationships: own } in edges"
        :key="keys.join()"
        class="caption"
        :class="toneOf(keys)"
        :style="placed(middle)"
        aria-hidden="true"
      >
        <span v-for="{ id, label, secret } in own" :key="id" :class="{ warn: secret }">{{ label }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  overflow: auto;
  border: 1px solid var(--line);
  background: var(--sunken);
}
.graph {
  position: relative;
  margin: auto;
}
.graph > svg {
  width: 100%;
  height: 100%;
  overflow: visible;
  position: absolute;
}
g {
  color: var(--muted);
}
g.lit {
  color: var(--text);
}
g.secret {
  color: var(--warn);
}
.line {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.2;
}
.lit .line {
  stroke-width: 2;
}
.secret .line {
  stroke-dasharray: 5 4;
}
.heads {
  fill: currentColor;
}
g.dim,
.dim .picture {
  opacity: 0.3;
}
.node {
  --size: 40px;
  position: absolute;
  display: grid;
  grid-template-columns: minmax(0, auto);
  justify-items: center;
  width: max-content;
  max-width: 128px;
  translate: -50% -26px;
}
.picture {
  padding: 1px;
  border: 1px solid transparent;
}
.outside .picture {
  border: 1px dashed var(--muted);
}
[aria-pressed='true'] .picture {
  border-color: var(--accent);
}
.name {
  max-width: 100%;
  padding-inline: var(--space-1);
  background: var(--sunken);
  font: 600 var(--text-3) / 1.15 var(--display);
}
.dim .name {
  color: var(--muted);
}
.dead .name {
  text-decoration: line-through;
}
.caption {
  position: absolute;
  display: grid;
  width: max-content;
  max-width: 72px;
  padding-inline: var(--space-1);
  background: var(--sunken);
  color: var(--muted);
  font-size: var(--text-1);
  line-height: 1.05;
  text-align: center;
  translate: -50% -50%;
  pointer-events: none;
}
.caption > span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.caption.lit {
  color: var(--text);
}
.caption.dim {
  visibility: hidden;
}
</style>
