<script setup lang="ts">
import { FolderOutput, Images } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { fold, matcher } from '@/core/i18n/text'
import { useFiles } from '@/ui/features/export/files'
import { usePages } from '@/ui/features/notes/pages'
import { useCampaign } from '@/ui/features/workspace/campaign'
import ListAndDetail from '@/ui/kit/ListAndDetail.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { awaited } from '@/ui/kit/awaited'
import { t } from '@/ui/kit/i18n'
import { useOpened } from './opened'
import PageDetail from './PageDetail.vue'

/** Fewer pages are found at a glance, and more are found by their name. */
const LISTED = { searchedFrom: 8, most: 200 }

const PicturesDialog = defineAsyncComponent(() => import('@/ui/features/notes/PicturesDialog.vue'))

const campaign = useCampaign()
const files = useFiles()
const pages = usePages()
const opened = useOpened()
const query = ref('')
const showsPictures = ref(false)

const loadedId = awaited(async () => {
  const { id } = campaign
  await pages.load()
  return id
})
const found = computed(() => {
  const matches = matcher(query.value)
  return pages.all.filter(
    ({ name, kind }) => !query.value || matches(fold(`${name} ${t(`page.kind.${kind}`)}`)),
  )
})
const listed = computed(() => found.value.slice(0, LISTED.most))

function add(id: string): void {
  query.value = ''
  pages.add(id)
}
</script>

<template>
  <ListAndDetail
    v-if="loadedId === campaign.id"
    :key="campaign.id"
    :items="pages.all"
    :listed="listed"
    :preferred="opened"
    :label="t('campaign.pages')"
    :add-label="t('page.new')"
    :empty-text="t('page.none')"
    @add="add"
    @choose="opened = $event"
  >
    <template #search>
      <div v-if="query || pages.all.length >= LISTED.searchedFrom" class="row">
        <SearchField v-model="query" :label="t('page.search')" />
      </div>
    </template>
    <template #note="{ item }">
      <span class="grow">{{ t(`page.kind.${item.kind}`) }}</span>
      <span v-if="item.handout" class="good strong">{{ t('page.handout') }}</span>
    </template>
    <template #more>
      <p v-if="found.length > listed.length" class="muted small">
        {{ t('picker.more', { count: found.length - listed.length }) }}
      </p>
      <button class="button quiet" @click="showsPictures = true"><Images />{{ t('picture.all') }}</button>
      <button class="button quiet" @click="files.exportNotes()">
        <FolderOutput />{{ t('notes.export') }}
      </button>
    </template>
    <template #default="{ item }"><PageDetail :page="item" /></template>
  </ListAndDetail>
  <PicturesDialog v-if="showsPictures" @close="showsPictures = false" />
</template>
