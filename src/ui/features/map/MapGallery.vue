<script setup lang="ts">
import { FileUp, ImagePlus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { sameData } from '@/core/data/hash'
import type { MapRules } from '@/core/map/map-rules'
import type { RecordOf } from '@/core/records/records'
import { host } from '@/host'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { awaited } from '@/ui/kit/awaited'
import { language, t } from '@/ui/kit/i18n'
import MapCard from './MapCard.vue'
import { useMaps, type NewMap } from './maps'
import { blankMap, mapFrom, mapFromPicture } from './new-maps'

/** The campaign's maps, and the ways to get another. A new one is handed over unsaved. */
const props = defineProps<{ rules: MapRules; currentId?: string }>()
const emit = defineEmits<{ pick: [id: string]; add: [map: NewMap, needsDrawing: boolean]; import: [] }>()
defineSlots<{ menu?(props: { map: RecordOf<'map'> }): unknown }>()

const campaign = useCampaign()
const maps = useMaps()
const loaded = awaited(async () => {
  const { id } = campaign
  const [readyMade = []] = await Promise.all([props.rules.readyMade?.(language.value), maps.load()])
  return { id, readyMade }
})
/** One that the campaign has as it is would be there twice. */
const offered = computed(() =>
  (loaded.value?.readyMade ?? []).filter(
    ({ name, features }) =>
      !maps.all.some(({ data }) => data.name === name && sameData(data.features, features)),
  ),
)

async function fromPicture(): Promise<void> {
  const file = await host.openFile('image')
  const made = file && (await mapFromPicture(file))
  if (made) emit('add', made, true)
}
</script>

<template>
  <div v-if="loaded?.id === campaign.id" class="stack">
    <div class="row wrap">
      <button type="button" class="button" @click="emit('add', blankMap(), true)">
        <Plus />{{ t('making.new') }}
      </button>
      <button type="button" class="button" @click="fromPicture">
        <ImagePlus />{{ t('making.fromPicture') }}
      </button>
      <button type="button" class="button" :title="t('making.fromFile.detail')" @click="emit('import')">
        <FileUp />{{ t('making.fromFile') }}
      </button>
    </div>
    <ul v-if="maps.all.length > 0" :aria-label="t('making.own')">
      <MapCard
        v-for="map in maps.all"
        :key="map.id"
        :map="map.data"
        :unit="rules.unit"
        :current="map.id === currentId"
        @pick="emit('pick', map.id)"
      >
        <slot name="menu" :map="map" />
      </MapCard>
    </ul>
    <p v-else class="muted">{{ t('making.none') }}</p>
    <template v-if="offered.length > 0">
      <h2 class="label">{{ t('making.readyMade') }}</h2>
      <ul :aria-label="t('making.readyMade')">
        <MapCard
          v-for="map in offered"
          :key="map.name"
          :map="map"
          :unit="rules.unit"
          @pick="emit('add', mapFrom(map), false)"
        />
      </ul>
    </template>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--card-width, 230px), 100%), 1fr));
  gap: var(--space-5);
}
</style>
