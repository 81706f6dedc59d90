<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import type { Link } from '@/core/notes/links'
import type { Block, Run } from '@/formats/markdown/blocks'

/** A text's headings sit under the screen's and the panel's. */
const FIRST_HEADING = 3
const MOST_GAP = 6
const LINE_EM = 1.5
const TAGS = { code: 'code', struck: 's', italic: 'em', bold: 'strong' } as const

/** Draws parsed Markdown. Without its slots, a link is its words and a picture is left out. */
const props = defineProps<{ blocks: readonly Block[] }>()
const slots = defineSlots<{
  link?(props: { link: Link }): VNodeChild
  picture?(props: { link: Link }): VNodeChild
}>()

function drawRun(run: Run): VNodeChild {
  const words = run.link && slots.link ? slots.link({ link: run.link }) : run.text
  const styles = Object.entries(TAGS).filter(([style]) => run[style as keyof typeof TAGS])
  return styles.reduce<VNodeChild>((inner, [, tag]) => h(tag, [inner]), words)
}

function drawTable([head = [], ...rows]: Run[][][]): VNodeChild {
  const row = (cells: Run[][], tag: string): VNodeChild =>
    h(
      'tr',
      cells.map((runs) => h(tag, runs.map(drawRun))),
    )
  return h('table', [
    h('thead', [row(head, 'th')]),
    h(
      'tbody',
      rows.map((cells) => row(cells, 'td')),
    ),
  ])
}

function draw(block: Block): VNodeChild {
  const own = { style: { marginTop: `${Math.min(block.gap, MOST_GAP) * LINE_EM}em` } }
  switch (block.type) {
    case 'paragraph':
      return h('p', own, block.runs.map(drawRun))
    case 'heading':
      return h(
        `h${Math.min(6, FIRST_HEADING + block.level - 1)}`,
        { class: { apart: block.gap > 0 } },
        block.runs.map(drawRun),
      )
    case 'item':
      return h('div', { ...own, class: 'item' }, [h('span', block.marker), h('div', block.blocks.map(draw))])
    case 'quote':
      return h('blockquote', own, block.blocks.map(draw))
    case 'table':
      return h('div', own, [drawTable(block.rows)])
    case 'picture':
      return slots.picture && h('figure', own, [slots.picture({ link: block.link })])
    case 'rule':
      return h('hr', own)
  }
}

const Drawn = (): VNodeChild => props.blocks.map(draw)
</script>

<template>
  <div class="markdown"><Drawn /></div>
</template>

<style>
.markdown {
  line-height: 1.5;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.markdown :is(p, h3, h4, h5, h6, div, blockquote, figure, hr) {
  margin: 0;
}
.markdown :is(h3, h4, h5, h6) {
  color: var(--tint);
  font: 600 1em/1.5 var(--display);
  letter-spacing: 0.04em;
}
.markdown .apart {
  margin-top: 0.9em;
}
.markdown h3 {
  font-size: 1.5em;
}
.markdown h4 {
  font-size: 1.25em;
}
.markdown strong {
  font-weight: 600;
}
.markdown code {
  padding-inline: 0.2em;
  background: var(--hover);
  font-size: 0.92em;
}
.markdown .item {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: 0.4em;
}
.markdown .item > span {
  color: var(--muted);
}
.markdown blockquote {
  padding: 0.25em 0.8em;
  border-left: 0.15em solid var(--tint);
  background: color-mix(in srgb, var(--tint) 8%, transparent);
}
.markdown hr {
  margin-bottom: 0.5em;
  padding-top: 0.5em;
  border: 0;
  border-bottom: 1px solid var(--line-strong);
}
.markdown table {
  border-collapse: collapse;
}
.markdown :is(th, td) {
  padding: 0.15em 1.2em 0.15em 0;
  border-bottom: 1px solid var(--line);
  text-align: start;
  vertical-align: top;
}
.markdown th {
  border-color: var(--line-strong);
  font-weight: 600;
}
.markdown figure {
  padding-block: 0.3em;
}
.markdown figure img {
  display: block;
  max-width: 100%;
  max-height: 24em;
}
</style>
