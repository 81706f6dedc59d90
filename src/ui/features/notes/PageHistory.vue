<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { parseMarkdown } from '@/formats/markdown/parse'
import { readTimeline } from '@/storage/timelines'
import { restoredOn } from '@/ui/features/workspace/version-title'
import VersionList from '@/ui/features/workspace/VersionList.vue'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import AppDialog from '@/ui/kit/AppDialog.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { awaited } from '@/ui/kit/awaited'
import { nameOf, t } from '@/ui/kit/i18n'
import MarkdownText from './MarkdownText.vue'
import { usePages, type ListedPage } from './pages'

const props = defineProps<{ page: ListedPage }>()
const emit = defineEmits<{ close: [] }>()

const { data } = useWorkspace()
const pages = usePages()
const chosen = ref(0)
const versions = awaited(async () => {
  const { id } = props.page
  await data.flush()
  return readTimeline(data.repository, 'page', id)
})
const version = computed(() => versions.value?.[chosen.value])

/** Whether the players may read it stays as it now is. */
function restore(): void {
  if (!version.value?.data) return
  const { name, kind, text } = version.value.data
  const label = msg('history.restored', { date: restoredOn(version.value) })
  pages.edit(props.page.id, label, { name, kind, text }, { offerUndo: true })
  emit('close')
}
</script>

<template>
  <AppDialog
    v-if="versions"
    :title="t('history.of', { name: nameOf(page) })"
    :width="version ? 920 : 460"
    @close="emit('close')"
  >
    <div v-if="version" class="panes">
      <VersionList v-model="chosen" :versions="versions" />
      <section :key="chosen" class="scrolls" tabindex="0" :aria-label="t('page.text')">
        <p v-if="version.problem" class="notice danger">
          {{ t('history.unreadable', { reason: version.problem }) }}
        </p>
        <template v-if="version.data">
          <h3 class="numeral">{{ nameOf(version.data) }}</h3>
          <MarkdownText :blocks="parseMarkdown(version.data.text)" />
        </template>
      </section>
    </div>
    <EmptyState v-else :text="t('page.noHistory')" />
    <template v-if="version" #footer>
      <span class="muted small grow">{{ t('history.keepsLater') }}</span>
      <button type="button" class="button primary" :disabled="chosen === 0 || !version.data" @click="restore">
        {{ t('history.restore') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-5);
  height: clamp(220px, 86vh - 130px, 520px);
}
section {
  padding-left: 16px;
  border-left: 1px solid var(--line);
}
</style>
