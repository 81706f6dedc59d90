<script setup lang="ts">
import { Printer, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { fold, matcher } from '@/core/i18n/text'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { t, tBuilt } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { useCampaign } from '@/ui/features/workspace/campaign'
import OptionSwitch from './OptionSwitch.vue'
import TopicPage from './TopicPage.vue'

const OPTIONS_PAGE = 'options'

const props = defineProps<{ topic?: string }>()

const campaign = useCampaign()
const printing = usePrinting()
const router = useRouter()
const query = ref('')

const words = (id: string, part = ''): string => tBuilt(`${campaign.current.game}.topic.${id}${part}`)
const found = computed(() => {
  const matches = matcher(query.value)
  const inText = campaign.ui.reference.filter(({ id, section }) =>
    matches(fold(`${words(id)} ${section} ${words(id, '.text')}`)),
  )
  return inText.toSorted((a, b) => Number(matches(fold(words(b.id)))) - Number(matches(fold(words(a.id)))))
})
const showsOptions = computed(() => props.topic === OPTIONS_PAGE && query.value === '')
const open = computed(() =>
  showsOptions.value ? undefined : (found.value.find(({ id }) => id === props.topic) ?? found.value[0]),
)

async function openOptions(): Promise<void> {
  query.value = ''
  await router.replace({ name: 'rules', params: { topic: OPTIONS_PAGE } })
}
</script>

<template>
  <div class="reference">
    <nav :aria-label="t('reference.topics')" class="upright">
      <h1 class="title">{{ t('command.rules') }}</h1>
      <div class="row"><SearchField v-model="query" :label="t('reference.search')" /></div>
      <button class="button" :aria-pressed="showsOptions" @click="openOptions">
        <SlidersHorizontal />{{ t('reference.options') }}
      </button>
      <button class="button" aria-haspopup="dialog" @click="printing.openRules()">
        <Printer />{{ t('print.open') }}
      </button>
      <ul class="scrolls">
        <li v-for="{ id, section } in found" :key="id">
          <RouterLink
            replace
            class="pick hoverable row"
            :class="{ here: id === open?.id }"
            :to="{ name: 'rules', params: { topic: id } }"
          >
            <span class="grow">{{ words(id) }}</span>
            <span class="muted small">{{ section }}</span>
          </RouterLink>
        </li>
      </ul>
    </nav>
    <div :key="open?.id" class="reading scrolls" tabindex="0" role="group" :aria-label="t('command.rules')">
      <section v-if="showsOptions" class="stack">
        <h2 class="title">{{ t('reference.options') }}</h2>
        <p class="muted">{{ t('reference.optionsDetail', { campaign: campaign.current.name }) }}</p>
        <OptionSwitch
          v-for="(_, option) in campaign.current.ruleset.options"
          :key="option"
          :option="option"
        />
      </section>
      <TopicPage v-else-if="open" :topic="open" />
      <EmptyState v-else :text="t('common.noMatch')" />
    </div>
  </div>
</template>

<style scoped>
.reference {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(170px, min(32%, 290px)) minmax(0, 1fr);
  height: 100%;
}
nav {
  padding: 16px 12px 0 20px;
  border-right: 1px solid var(--line);
}
nav a {
  padding: 4px 8px;
  color: inherit;
  text-decoration: none;
}
.reading {
  padding: 18px 24px 28px;
  outline-offset: -2px;
}
.reading > * {
  max-width: 720px;
}
</style>
