<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { msg } from '@/core/i18n/message'
import { onAnotherMap } from '@/core/map/placement'
import { t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const { data } = useWorkspace()
const { fight, edit } = useFight()
const maps = computed(() => data.all('map').filter((it) => it.data.campaignId === fight.value.campaignId))
onMounted(async () => data.load(await data.repository.idsIn(fight.value.campaignId, 'map')))
</script>

<template>
  <section class="stack" :aria-label="t('map.choose')">
    <p :class="fight.map ? 'notice' : 'muted'">{{ t(fight.map ? 'map.gone' : 'map.optional') }}</p>
    <div class="row wrap">
      <button
        v-for="{ id, data: map } in maps"
        :key="id"
        class="button"
        @click="edit(msg('map.choose'), onAnotherMap(fight, id))"
      >
        {{ map.name || t('map.unnamed') }}
      </button>
    </div>
  </section>
</template>
