<script setup lang="ts">
import { Layers, Plus, Swords, Upload } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { isUnderWay } from '@/core/fight/fight'
import { useOpening } from '@/ui/features/import/opening'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import FightList from './FightList.vue'
import FightNotice from './FightNotice.vue'
import { fightName, phaseOf, useFights } from './fights'
import MissionFights from './MissionFights.vue'

const campaign = useCampaign()
const fights = useFights()
const opening = useOpening()
const loaded = ref(false)

watch(
  () => campaign.id,
  async () => {
    loaded.value = false
    await fights.load()
    loaded.value = true
  },
  { immediate: true },
)

const underWay = computed(() => fights.all.filter(({ data }) => isUnderWay(data.phase)))
/** The current mission, then the others that have fights. */
const missions = computed(() => {
  const { missions: all, missionId } = campaign.current
  const used = new Set(fights.all.map(({ data }) => data.missionId))
  return [
    ...all.filter(({ id }) => id === missionId),
    ...all.filter(({ id }) => id !== missionId && used.has(id)),
  ]
})
const loose = computed(() =>
  fights.all.filter(({ data }) => !missions.value.some(({ id }) => id === data.missionId)),
)
</script>

<template>
  <div class="fights page stack">
    <header class="row wrap">
      <h1 class="title grow">{{ t('command.fights') }}</h1>
      <RouterLink
        v-if="campaign.screens.echoInFights"
        class="button quiet"
        :title="t('fight.echoDetail')"
        :to="{ name: 'echo', params: { section: 'decks' } }"
      >
        <Layers />{{ t('command.echoDecks') }}
      </RouterLink>
      <button
        v-if="campaign.screens.sampleFight"
        class="button quiet"
        :title="t('fight.sampleDetail')"
        @click="fights.openSample"
      >
        <Swords />{{ t('fight.sample') }}
      </button>
      <button class="button" @click="opening.choose()"><Upload />{{ t('command.import') }}</button>
      <button class="button primary" @click="fights.create()"><Plus />{{ t('fight.new') }}</button>
    </header>
    <template v-if="fights.all.length > 0">
      <FightNotice v-for="{ id, data } in underWay" :id="id" :key="id" :fight="data">
        <span class="strong">{{ fightName(data) }}</span> · {{ phaseOf(data) }}
      </FightNotice>
      <MissionFights
        v-for="mission in missions"
        :key="mission.id"
        :mission-id="mission.id"
        :title="nameOf(mission)"
      >
        <span v-if="mission.id === campaign.current.missionId" class="current good small strong">
          {{ t('mission.current') }}
        </span>
      </MissionFights>
      <PanelBox v-if="loose.length > 0" :title="t('fight.noMission')"><FightList :fights="loose" /></PanelBox>
    </template>
    <EmptyState v-else-if="loaded" :text="t('fight.none')" />
  </div>
</template>

<style scoped>
.fights {
  max-width: 980px;
}
.current {
  margin-right: 8px;
}
</style>
