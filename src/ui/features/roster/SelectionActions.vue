<script setup lang="ts">
import {
  Archive,
  Copy,
  Download,
  Smartphone,
  FolderInput,
  HeartPulse,
  Printer,
  Sheet,
  Star,
  Tag,
  Trash2,
} from '@lucide/vue'
import { computed } from 'vue'
import { templateActions } from '@/ui/features/character/menu'
import { useFiles } from '@/ui/features/export/files'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { t } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { usePosts } from '@/ui/features/post/posts'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useTables } from '@/ui/features/import/tables/tables'
import { useBulk } from '@/ui/features/cast/bulk'
import { useListing } from '@/ui/features/cast/listing'

const campaign = useCampaign()
const listing = useListing()
const bulk = useBulk()
const files = useFiles()
const printing = usePrinting()
const posts = usePosts()
const tables = useTables()

const ids = computed(() => listing.selection.map(({ id }) => id))

const direct = computed((): Action[] => [
  { label: t('roster.tag'), icon: Tag, run: () => (bulk.asking = { deed: 'tag', ids: ids.value }) },
  { label: t('roster.move'), icon: FolderInput, run: () => (bulk.asking = { deed: 'move', ids: ids.value }) },
  { label: t('roster.duplicate'), icon: Copy, run: () => bulk.duplicate(ids.value) },
  { label: t('roster.heal'), icon: HeartPulse, run: () => bulk.heal(ids.value) },
  { label: t('roster.export'), icon: Download, run: () => files.exportCharacters(ids.value) },
  { label: t('roster.print'), icon: Printer, run: () => printing.open(ids.value) },
  { label: t('common.delete'), icon: Trash2, run: () => bulk.remove(ids.value) },
])

function more(): Action[] {
  const { archived } = listing.filters
  const favourite = !listing.selection.every((it) => it.favourite)
  return [
    { label: t('command.exportPocket'), icon: Smartphone, run: () => files.exportPocketSheet(ids.value) },
    posts.actionFor(ids.value),
    { label: t('roster.exportCsv'), icon: Sheet, run: () => (tables.exporting = ids.value) },
    {
      label: t(favourite ? 'roster.star' : 'roster.unstar'),
      icon: Star,
      run: () => bulk.recast(ids.value, { favourite }),
    },
    {
      label: t(archived ? 'roster.unarchive' : 'roster.archive'),
      icon: Archive,
      run: () => bulk.archive(ids.value, !archived),
    },
    ...templateActions(ids.value),
    ...campaign.roles.map((role) => ({
      label: t('common.labelled', { label: t('cast.role'), value: t(`cast.role.${role}`) }),
      run: () => bulk.recast(ids.value, { role }),
    })),
  ]
}
</script>

<template>
  <button
    v-for="{ label, icon, run } in direct"
    :key="label"
    class="button compact quiet"
    :title="label"
    :aria-label="label"
    @click="run"
  >
    <component :is="icon" /><span class="word">{{ label }}</span>
  </button>
  <ActionMenu :label="t('roster.more')" :actions="more" />
</template>

<style scoped>
.button.quiet {
  color: var(--text);
}
@container screen (width < 960px) {
  .word {
    display: none;
  }
}
</style>
