<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, defineAsyncComponent, useId, useTemplateRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { withCurrentNames, type Link } from '@/core/notes/links'
import { emblemOf } from '@/core/emblem/emblem'
import { loadedGame } from '@/core/game/registry'
import { plainText } from '@/formats/markdown/parse'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import FloatingNote from '@/ui/kit/FloatingNote.vue'
import { t } from '@/ui/kit/i18n'
import { useTooltip } from '@/ui/kit/tooltip'
import { useTargets } from './targets'
import { useWhereabouts } from './whereabouts'

/** More than the preview's few lines can hold. */
const PREVIEWED = 1500

const MapThumbnail = defineAsyncComponent(() => import('@/ui/features/map/MapThumbnail.vue'))

const props = defineProps<{ link: Link }>()
const { data } = useWorkspace()
const targets = useTargets()
const router = useRouter()
const anchor = useTemplateRef('anchor')
const previewId = useId()
const isOpen = useTooltip(previewId)

const whereabouts = useWhereabouts(() => props.link)
const found = computed(() => targets.find(props.link))
const words = computed(() => {
  const { link } = props
  return (!link.ownWords && (targets.nameOf(link) ?? targets.binnedNames.get(link.id))) || link.words
})
const character = computed(() => data.get('character', props.link.id))
const map = computed(() => data.get('map', props.link.id))
const excerpt = computed(() =>
  plainText(withCurrentNames(found.value?.text ?? '', targets.nameOf).slice(0, PREVIEWED)),
)
</script>

<template>
  <a
    v-if="found"
    ref="anchor"
    :href="router.resolve(found.to).href"
    :aria-describedby="isOpen ? previewId : undefined"
    @click.prevent="found.open()"
    @pointerenter="isOpen = true"
    @pointerleave="isOpen = false"
    @focus="isOpen = true"
    @blur="isOpen = false"
    @keydown.esc="isOpen = false"
    >{{ words }}</a
  >
  <RouterLink
    v-else-if="whereabouts === 'binned'"
    class="lost"
    :to="{ name: 'safety', params: { section: 'bin' } }"
    >{{ words }} <span class="small"><Trash2 />{{ t('notes.binned') }}</span></RouterLink
  >
  <span
    v-else
    :class="{ lost: whereabouts === 'gone' }"
    :title="whereabouts === 'gone' ? t('notes.gone') : undefined"
    >{{ words }}</span
  >
  <FloatingNote v-if="found && isOpen" :id="previewId" :anchor="anchor" role="tooltip">
    <div class="preview row topmost">
      <PortraitImage
        v-if="character"
        :portrait-id="character.portraitId"
        :emblem="emblemOf(loadedGame(character.game), link.id, character)"
      />
      <div class="grow">
        <p class="strong">{{ found.name }}</p>
        <p class="muted small">{{ found.about() }}</p>
        <p v-if="excerpt" class="excerpt prose anywhere">{{ excerpt }}</p>
        <MapThumbnail v-if="map" :map="map" />
      </div>
    </div>
  </FloatingNote>
</template>

<style scoped>
a {
  text-decoration-color: color-mix(in srgb, currentColor 45%, transparent);
  text-underline-offset: 3px;
}
.lost {
  color: var(--muted);
  text-decoration: underline dashed;
}
.lost span {
  display: inline-flex;
  align-items: baseline;
  gap: var(--space-1);
}
.lost svg.lucide {
  align-self: center;
  width: 12px;
  height: 12px;
}
.preview {
  --size: 44px;
}
.excerpt {
  display: -webkit-box;
  margin-top: var(--space-2);
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 5;
}
</style>
