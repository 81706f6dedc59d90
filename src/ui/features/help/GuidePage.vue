<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import { RouterLink } from 'vue-router'
import { languageOf, resolveLink } from './contents'
import type { GuideElement, GuideNode } from './guide'
import { PAGES, PICTURES } from './manual'

const props = defineProps<{ path: string; blocks: GuideElement[] }>()

function draw(node: GuideNode): VNodeChild {
  if (typeof node === 'string') return node
  const { tag, attributes } = node
  const children = node.children.map(draw)
  if (tag === 'img') {
    const src = PICTURES.get(resolveLink(props.path, attributes.src ?? '')?.path ?? '')
    return src && h('img', { src, alt: attributes.alt })
  }
  if (tag === 'a') {
    const to = resolveLink(props.path, attributes.href ?? '')
    // What lies outside the manual keeps its words, and leads nowhere.
    if (!to || !PAGES.has(to.path)) return children
    const query = { page: to.path, at: to.anchor || undefined }
    return h(RouterLink, { to: { name: 'help', query }, 'aria-current': undefined }, () => children)
  }
  // The screen has the first heading.
  const level = /^h(\d)$/.exec(tag)?.[1]
  if (level) return h(`h${Math.min(Number(level) + 1, 6)}`, { ...attributes, tabindex: -1 }, children)
  return h(tag, attributes, children)
}

const Blocks = (): VNodeChild[] => props.blocks.map(draw)
</script>

<template>
  <article :lang="languageOf(path)"><Blocks /></article>
</template>

<style scoped>
article {
  max-width: 820px;
  line-height: 1.55;
}
article :deep(:is(p, ul, ol, table, pre, blockquote)) {
  margin-bottom: var(--space-5);
}
article :deep(:is(h2, h3, h4, h5)) {
  margin-block: var(--space-8) var(--space-4);
  font: 600 var(--text-5)/1.2 var(--display);
  letter-spacing: 0.02em;
  outline: none;
  scroll-margin-top: var(--space-6);
}
article :deep(h2) {
  margin-top: 0;
  font-size: var(--text-8);
}
article :deep(h3) {
  padding-bottom: var(--space-2);
  border-bottom: 1px solid var(--line);
  color: var(--tint);
  font-size: var(--text-7);
}
article :deep(:is(ul, ol)) {
  padding-left: var(--space-7);
  list-style: revert;
}
article :deep(li + li) {
  margin-top: var(--space-2);
}
article :deep(:is(strong, th)) {
  font-weight: 600;
}
article :deep(table) {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-3);
}
article :deep(:is(th, td)) {
  padding: 5px 12px 5px 0;
  border-bottom: 1px solid var(--line);
  text-align: start;
  vertical-align: top;
}
article :deep(:is(code, pre)) {
  padding-inline: 3px;
  border-radius: var(--radius);
  background: var(--hover);
  font-size: var(--text-2);
}
article :deep(pre) {
  padding: 10px 12px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
article :deep(img) {
  max-width: 100%;
  max-height: 560px;
  border: 1px solid var(--line);
}
</style>
