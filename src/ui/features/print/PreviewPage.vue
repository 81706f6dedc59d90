<script setup lang="ts">
import { useDevicePixelRatio, useElementSize, useElementVisibility } from '@vueuse/core'
import type { PDFPageProxy } from 'pdfjs-dist'
import { computed, onWatcherCleanup, ref, useTemplateRef, watchEffect } from 'vue'

/** Small print needs more dots than an ordinary screen has. */
const LEAST_DENSITY = 1.5

const props = defineProps<{ page: PDFPageProxy; label: string }>()

const canvas = useTemplateRef('canvas')
const { width } = useElementSize(canvas)
const { pixelRatio } = useDevicePixelRatio()
const visible = useElementVisibility(canvas)
const drawn = ref(false)
const size = computed(() => props.page.getViewport({ scale: 1 }))

// Drawn aside and then copied, so that a change of option never shows a blank page.
watchEffect(() => {
  const { page } = props
  const shown = canvas.value
  if (!shown || !visible.value || width.value === 0) return
  const scale = (width.value * Math.max(LEAST_DENSITY, pixelRatio.value)) / size.value.width
  const viewport = page.getViewport({ scale })
  const dots = { width: Math.floor(viewport.width), height: Math.floor(viewport.height) }
  const aside = Object.assign(document.createElement('canvas'), dots)
  const task = page.render({ canvas: aside, viewport })
  drawn.value = false
  onWatcherCleanup(() => task.cancel())
  task.promise.then(
    () => {
      Object.assign(shown, dots).getContext('2d')?.drawImage(aside, 0, 0)
      drawn.value = true
    },
    (error: Error) => {
      if (error.name !== 'RenderingCancelledException') throw error
    },
  )
})
</script>

<template>
  <canvas
    ref="canvas"
    role="img"
    :aria-label="label"
    :aria-busy="!drawn"
    :style="{ aspectRatio: `${size.width} / ${size.height}` }"
  />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  background: white;
  box-shadow: 0 1px 6px #0005;
}
</style>
