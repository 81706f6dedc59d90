<script setup lang="ts">
import { Grid2x2, ImageMinus, ImagePlus, Ruler } from '@lucide/vue'
import { clamp } from 'es-toolkit/math'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { GRID_KINDS, MAX_MAP_SIDE, MIN_GRID_SIZE, type BattleMap } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toTenth } from '@/core/map/plane'
import type { RecordOf } from '@/core/records/records'
import { host } from '@/host'
import { useMaps } from '@/ui/features/map/maps'
import { pictureFor } from '@/ui/features/map/new-maps'
import AppearancesPanel from '@/ui/features/search/AppearancesPanel.vue'
import { choicesOf, t } from '@/ui/kit/i18n'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'

const SIDES = ['width', 'height'] as const

const props = defineProps<{ record: RecordOf<'map'>; unit: MapRules['unit'] }>()
defineEmits<{ measure: []; resizeSquares: [] }>()

const maps = useMaps()
const map = computed(() => props.record.data)
const setGrid = (changes: Partial<BattleMap['grid']>): void =>
  maps.edit(props.record.id, msg('making.grid'), { grid: { ...map.value.grid, ...changes } })

async function choosePicture(): Promise<void> {
  const file = await host.openFile('image')
  const read = file && (await pictureFor(file))
  if (read)
    await maps.setPicture(
      props.record,
      read.picture,
      clamp(toTenth(map.value.width * read.ratio), 1, MAX_MAP_SIDE),
    )
}
</script>

<template>
  <h2 class="label accent">{{ t('map.title') }}</h2>
  <!-- A picture would be stretched: its map changes size by its scale alone. -->
  <div class="pair">
    <label v-for="side in SIDES" :key="side" class="field">
      <span class="label">{{ t(`making.${side}`, { unit }) }}</span>
      <NumberField
        decimals
        lazy
        :disabled="map.pictureId !== null"
        :model-value="map[side]"
        :label="t(`making.${side}`, { unit })"
        :min="1"
        :max="MAX_MAP_SIDE"
        @update:model-value="maps.edit(record.id, msg(`making.${side}`, { unit }), { [side]: $event })"
      />
    </label>
    <template v-if="unit !== 'hex'">
      <label class="field">
        <span class="label">{{ t('making.grid') }}</span>
        <SelectField
          :model-value="map.grid.kind"
          :label="t('making.grid')"
          :choices="choicesOf(GRID_KINDS, 'making.grid')"
          @update:model-value="setGrid({ kind: $event })"
        />
      </label>
      <label class="field">
        <span class="label">{{ t('making.cell', { unit }) }}</span>
        <NumberField
          decimals
          lazy
          :model-value="map.grid.size"
          :label="t('making.cell', { unit })"
          :min="MIN_GRID_SIZE"
          :max="MAX_MAP_SIDE"
          @update:model-value="setGrid({ size: $event })"
        />
      </label>
    </template>
  </div>
  <div class="field">
    <h3 class="label">{{ t('making.tool.scale') }}</h3>
    <button class="button compact" @click="$emit('measure')">
      <Ruler />{{ t('making.scale.byPoints') }}
    </button>
    <button v-if="map.grid.kind === 'square'" class="button compact" @click="$emit('resizeSquares')">
      <Grid2x2 />{{ t('making.scale.bySquare') }}
    </button>
  </div>
  <div class="field">
    <h3 class="label">{{ t('making.picture') }}</h3>
    <button class="button compact" @click="choosePicture">
      <ImagePlus />{{ t('making.picture.choose') }}
    </button>
    <button v-if="map.pictureId" class="button compact" @click="maps.setPicture(record)">
      <ImageMinus />{{ t('making.picture.remove') }}
    </button>
  </div>
  <AppearancesPanel :target="{ kind: 'map', id: record.id }" />
</template>

<style scoped>
.pair {
  --width: 100%;
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: end;
  gap: var(--space-4);
}
.field > .button {
  justify-content: start;
  margin-top: var(--space-1);
}
input:disabled {
  border-style: dashed;
  color: var(--muted);
}
</style>
