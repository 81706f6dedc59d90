<script setup lang="ts">
import { useRouter } from 'vue-router'
import { msg } from '@/core/i18n/message'
import { onAnotherMap } from '@/core/map/placement'
import { host } from '@/host'
import { t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import MapGallery from '@/ui/features/map/MapGallery.vue'
import { editorOf, useMaps, type NewMap } from '@/ui/features/map/maps'
import { mapFromFile } from '@/ui/features/map/new-maps'
import { useCampaign } from '@/ui/features/workspace/campaign'

/** With `replaces`, the fight is on a map already. */
const props = defineProps<{ replaces?: boolean }>()
const emit = defineEmits<{ chosen: [] }>()

const campaign = useCampaign()
const maps = useMaps()
const router = useRouter()
const { id: fightId, fight, edit, editWithUndoOffer, recordsOf } = useFight()

function pick(id: string): void {
  emit('chosen')
  const save = props.replaces ? editWithUndoOffer : edit
  if (id !== fight.value.map?.id) save(msg('map.choose'), onAnotherMap(fight.value, id))
}

function add(map: NewMap, needsDrawing: boolean): void {
  emit('chosen')
  maps.add(map, recordsOf(onAnotherMap(fight.value, map.id)))
  if (needsDrawing) void router.push(editorOf(map.id, fightId))
}

async function fromFile(): Promise<void> {
  const file = await host.openFile('map')
  const map = file && (await mapFromFile(file))
  if (map) add(map, false)
}
</script>

<template>
  <section class="choice stack" :aria-label="t('map.choose')">
    <p v-if="replaces" class="muted">{{ t('making.replaces') }}</p>
    <p v-else :class="fight.map ? 'notice' : 'muted'">{{ t(fight.map ? 'map.gone' : 'map.optional') }}</p>
    <MapGallery
      v-if="campaign.game.maps"
      :rules="campaign.game.maps"
      :current-id="fight.map?.id"
      @pick="pick"
      @add="add"
      @import="fromFile"
    />
  </section>
</template>

<style scoped>
.choice {
  --card-width: 180px;
}
</style>
