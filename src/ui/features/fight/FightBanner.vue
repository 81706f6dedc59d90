<script setup lang="ts">
import { t } from '@/ui/kit/i18n'
import FightNotice from './FightNotice.vue'
import { fightName } from './fights'
import { useFightsUnderWay } from './under-way'

defineProps<{ characterId: string }>()
const { fightsOf } = useFightsUnderWay()
</script>

<template>
  <FightNotice v-for="{ id, data } in fightsOf(characterId)" :id="id" :key="id" :fight="data">
    {{ t('fight.banner', { name: fightName(data) }) }}
  </FightNotice>
</template>
