<script setup lang="ts">
import { History, Trash2 } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { PAGE_KINDS } from '@/core/notes/page'
import MarkdownField from '@/ui/features/notes/MarkdownField.vue'
import { usePages, type ListedPage } from '@/ui/features/notes/pages'
import ShowButton from '@/ui/features/notes/ShowButton.vue'
import AppearancesPanel from '@/ui/features/search/AppearancesPanel.vue'
import CheckField from '@/ui/kit/CheckField.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'

const PageHistory = defineAsyncComponent(() => import('@/ui/features/notes/PageHistory.vue'))

defineProps<{ page: ListedPage }>()
const pages = usePages()
const showsHistory = ref(false)
</script>

<template>
  <div class="row">
    <TextField
      class="bare numeral"
      required
      :model-value="page.name"
      :label="t('page.name')"
      @update:model-value="pages.edit(page.id, msg('page.name'), { name: $event })"
    />
    <IconButton :icon="History" :label="t('history.title')" @click="showsHistory = true" />
    <IconButton
      :icon="Trash2"
      :label="t('campaign.deleteNamed', { name: page.name })"
      @click="pages.remove(page)"
    />
  </div>
  <div class="row wrap">
    <SegmentedField
      :model-value="page.kind"
      :label="t('page.kind')"
      :choices="choicesOf(PAGE_KINDS, 'page.kind')"
      @update:model-value="pages.edit(page.id, msg('page.kind'), { kind: $event })"
    />
    <span class="grow" />
    <CheckField
      :model-value="page.handout"
      :label="t('page.isHandout')"
      @update:model-value="pages.edit(page.id, msg('page.handout'), { handout: $event })"
    />
    <ShowButton :disabled="!page.handout" :shown="{ kind: 'page', id: page.id }" :name="page.name" />
  </div>
  <PanelBox :title="t(page.handout ? 'page.forPlayers' : 'page.secret')">
    <MarkdownField
      :model-value="page.text"
      :label="t('page.text')"
      :placeholder="t('page.textPlaceholder')"
      :lines="12"
      @update:model-value="pages.edit(page.id, msg('page.text'), { text: $event })"
    />
  </PanelBox>
  <AppearancesPanel :target="{ kind: 'page', id: page.id }" />
  <PageHistory v-if="showsHistory" :page="page" @close="showsHistory = false" />
</template>
