<script setup lang="ts">
import { History, Printer } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, defineAsyncComponent, onMounted, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { msg } from '@/core/i18n/message'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import TextField from '@/ui/kit/TextField.vue'
import FightBanner from '@/ui/features/fight/FightBanner.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { IS_MAC, isOverlaid, isTyping, keyNames } from '@/ui/kit/shortcuts'
import { useAccent } from './accent'
import { useCharacter } from './context'
import PortraitButton from './PortraitButton.vue'
import { characterMenu } from './menu'

const HistoryDialog = defineAsyncComponent(() => import('@/ui/features/character/HistoryDialog.vue'))

/** What every game's sheet has around it: portrait, name, actions and tabs. */
const props = defineProps<{ accent: string; tabs: readonly { id: string; text: string }[]; tab: string }>()

const { id, character, edit } = useCharacter()
const printing = usePrinting()
const heading = useTemplateRef('heading')
const band = useTemplateRef('band')
const tabBar = useTemplateRef('tabBar')
const name = computed(() => character.value.name)
const historyOpen = ref(false)

useAccent(() => props.accent)
onMounted(() => name.value === '' && heading.value?.querySelector('input')?.focus())

/** A tab opens at its top. If the band was scrolled away it stays so, and the tabs do not move under the pointer. */
function showTopOfTab(): void {
  const screen = band.value?.closest('main')
  if (screen && band.value) screen.scrollTop = Math.min(screen.scrollTop, band.value.offsetHeight)
}
watch(() => props.tab, showTopOfTab)

useEventListener('keydown', (event) => {
  // On a Mac, Option and a digit write a character; elsewhere AltGr, which also reads as Ctrl, does.
  if (!event.altKey || event.ctrlKey || (IS_MAC && isTyping(event)) || isOverlaid()) return
  const link = tabBar.value?.querySelectorAll('a')[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1]
  if (!link) return
  event.preventDefault()
  link.focus()
  link.click()
})
</script>

<template>
  <div ref="band" class="band">
    <div class="page">
      <div class="top">
        <PortraitButton class="picture" />
        <div ref="heading" class="row">
          <h1 class="visually-hidden">{{ nameOf({ name }) }}</h1>
          <TextField
            class="name bare title"
            :model-value="name"
            :label="t('character.name')"
            :placeholder="t('character.namePlaceholder')"
            :title="name"
            @update:model-value="edit(msg('character.name'), { name: $event })"
          />
          <IconButton :icon="History" :label="t('history.title')" @click="historyOpen = true" />
          <button class="button primary" @click="printing.open([id])">
            <Printer />{{ t('character.print') }}
          </button>
          <ActionMenu
            :label="t('common.actionsFor', { name: nameOf({ name }) })"
            :actions="() => characterMenu(id)"
          />
        </div>
        <slot name="identity" />
      </div>
      <slot name="vitals" />
    </div>
  </div>
  <nav ref="tabBar" :aria-label="t('character.tabs')">
    <div class="page">
      <RouterLink
        v-for="({ id: tabId, text }, index) in tabs"
        :key="tabId"
        :to="{ name: 'character', params: { id, tab: tabId } }"
        replace
        class="tab label"
        :title="keyNames(`Alt+${index + 1}`).join('+')"
        :class="{ here: tabId === tab }"
      >
        {{ text }}
      </RouterLink>
    </div>
  </nav>
  <div class="page stack"><FightBanner :character-id="id" /><slot /></div>
  <HistoryDialog v-if="historyOpen" @close="historyOpen = false" />
</template>

<style scoped>
.band {
  background: linear-gradient(100deg, color-mix(in srgb, var(--tint) 11%, var(--panel)), var(--panel) 55%);
}
.band .page {
  padding-block: 12px 6px;
}
.top {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0 var(--space-5);
  margin-bottom: 10px;
}
.picture {
  --size: 62px;
  grid-row: span 2;
}
.row > :deep(.name) {
  margin-left: -8px;
  padding-block: 0;
  font: 600 var(--text-8)/1.15 var(--display);
  text-overflow: ellipsis;
}
.top :deep(.identity > .tag) {
  min-height: 24px;
  max-width: 100%;
}
.top :deep(.identity > .own) {
  border-color: var(--line-strong);
  font-size: var(--text-3);
}
nav {
  position: sticky;
  top: 0;
  z-index: 5;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
nav .page {
  display: flex;
  padding: 0 8px;
  overflow-x: auto;
}
nav a {
  /* They are always in view: the screen's scroll padding must not move for them. */
  scroll-margin-top: -48px;
  padding: 10px 12px 8px;
  border-bottom-width: 2px;
  font-size: var(--text-4);
  text-decoration: none;
  white-space: nowrap;
  outline-offset: -3px;
}
</style>
