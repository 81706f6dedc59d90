<script setup lang="ts">
import { Copy, Download, Pencil, Trash2 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import type { RecordOf } from '@/core/records/records'
import { useFiles } from '@/ui/features/export/files'
import { useOpening } from '@/ui/features/import/opening'
import MapGallery from '@/ui/features/map/MapGallery.vue'
import { editorOf, mapName, useMaps } from '@/ui/features/map/maps'
import { mapFrom } from '@/ui/features/map/new-maps'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { t } from '@/ui/kit/i18n'

const campaign = useCampaign()
const files = useFiles()
const maps = useMaps()
const opening = useOpening()
const router = useRouter()

function menuFor(map: RecordOf<'map'>): Action[] {
  const name = t('roster.copyName', { name: mapName(map.data) }).slice(0, MAX_NAME_LENGTH)
  return [
    { label: t('making.editOrRename'), icon: Pencil, run: () => router.push(editorOf(map.id)) },
    { label: t('roster.duplicate'), icon: Copy, run: () => maps.add(mapFrom({ ...map.data, name })) },
    { label: t('command.export'), icon: Download, run: () => files.exportMap(map) },
    { label: t('common.delete'), icon: Trash2, run: () => maps.remove(map) },
  ]
}
</script>

<template>
  <MapGallery
    v-if="campaign.game.maps"
    :rules="campaign.game.maps"
    @pick="router.push(editorOf($event))"
    @add="router.push(maps.add($event))"
    @import="opening.choose()"
  >
    <template #menu="{ map }">
      <ActionMenu
        :label="t('common.actionsFor', { name: mapName(map.data) })"
        :actions="() => menuFor(map)"
      />
    </template>
  </MapGallery>
</template>
