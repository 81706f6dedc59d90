<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onScopeDispose, useTemplateRef, watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { awaited } from '@/ui/kit/awaited'
import IconButton from '@/ui/kit/IconButton.vue'
import { language, t } from '@/ui/kit/i18n'
import { inLanguage, languageOf } from './contents'
import { parseGuide, textOf } from './guide'
import GuidePage from './GuidePage.vue'
import { CHAPTERS, PAGES } from './manual'

const FIRST_PAGE = 'guides/gm-guide'
const PARTS = ['guides', 'games', 'reference'] as const

const route = useRoute()
const router = useRouter()
const reading = useTemplateRef('reading')

const asked = computed(() => (PAGES.has(String(route.query.page)) ? String(route.query.page) : undefined))
const chapter = computed(() =>
  CHAPTERS.find(({ en, fr }) => [en.path, fr?.path].includes(asked.value ?? FIRST_PAGE)),
)
const translated = computed(() => chapter.value && inLanguage(chapter.value, language.value).path)
const page = awaited(async () => {
  const path = asked.value ?? translated.value ?? FIRST_PAGE
  return { path, blocks: parseGuide((await PAGES.get(path)?.()) ?? '') }
})

const parts = computed(() =>
  PARTS.map((part) => ({
    part,
    pages: CHAPTERS.filter(({ en }) => en.path.startsWith(`${part}/`)).map((it) => ({
      ...inLanguage(it, language.value),
      isOpen: it === chapter.value,
    })),
  })),
)
const sections = computed(() => page.value?.blocks.filter(({ tag }) => tag === 'h2') ?? [])

/** Goes to the heading that the address names, or else to the top. */
async function reveal(): Promise<void> {
  const box = reading.value
  const heading = box?.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(String(route.query.at))}"]`)
  // So that the keys scroll the page.
  if (document.activeElement?.matches('main, body')) box?.focus({ focusVisible: false })
  if (!box || !heading) return box?.scrollTo({ top: 0 })
  // A picture that came later would push it down.
  await Promise.allSettled([...box.querySelectorAll('img')].map((it) => it.decode()))
  heading.scrollIntoView()
  heading.focus({ preventScroll: true })
}

watch([page, () => route.query.at], reveal, { flush: 'post' })
// A link to the present address changes nothing, but the reader may have scrolled since.
onScopeDispose(router.afterEach((_to, _from, failure) => failure && reveal()))
watch(language, () => asked.value && router.replace({ query: { page: translated.value ?? asked.value } }))
</script>

<template>
  <div class="help">
    <nav :aria-label="t('help.contents')" class="upright">
      <div class="row">
        <h1 class="title grow">{{ t('menu.help') }}</h1>
        <IconButton :icon="ArrowLeft" :label="t('help.back')" @click="router.back()" />
      </div>
      <div class="scrolls">
        <template v-for="{ part, pages } in parts" :key="part">
          <p class="label">{{ t(`help.${part}`) }}</p>
          <ul :aria-label="t(`help.${part}`)">
            <li v-for="{ path, title, isOpen } in pages" :key="path">
              <RouterLink
                class="pick hoverable row"
                :class="{ here: isOpen }"
                :aria-current="isOpen ? 'page' : undefined"
                :to="{ query: { page: path } }"
              >
                <span class="grow" :lang="languageOf(path)">{{ title }}</span>
                <span v-if="languageOf(path) !== language" class="muted small">{{
                  t('help.untranslated')
                }}</span>
              </RouterLink>
              <ul v-if="isOpen && page" :lang="languageOf(page.path)">
                <li v-for="heading in sections" :key="heading.attributes['data-anchor']">
                  <RouterLink
                    class="section hoverable row muted small"
                    :aria-current="undefined"
                    :to="{ query: { page: page.path, at: heading.attributes['data-anchor'] } }"
                  >
                    {{ textOf(heading) }}
                  </RouterLink>
                </li>
              </ul>
            </li>
          </ul>
        </template>
      </div>
    </nav>
    <div ref="reading" class="reading scrolls" tabindex="0" role="group" :aria-label="t('command.help')">
      <GuidePage v-if="page" :key="page.path" v-bind="page" />
    </div>
  </div>
</template>

<style scoped>
.help {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(170px, min(30%, 290px)) minmax(0, 1fr);
  height: 100%;
}
nav {
  padding: 16px 12px 0 20px;
  border-right: 1px solid var(--line);
}
nav .label {
  padding-block: 12px 4px;
}
nav a {
  padding: 4px 8px;
  text-decoration: none;
  outline-offset: -2px;
}
nav a.pick {
  color: inherit;
}
nav a.section {
  padding-left: 22px;
}
.reading {
  padding: 18px 24px 28px;
  outline-offset: -2px;
}
</style>
