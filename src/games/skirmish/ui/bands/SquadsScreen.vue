<script setup lang="ts">
import { troublesOf } from '@/games/skirmish/rules/stat-block'
import { say, t } from '@/ui/kit/i18n'
import BandScreen from '@/ui/features/miniatures/BandScreen.vue'
import SquadSummary from './SquadSummary.vue'
</script>

<template>
  <BandScreen game="skirmish" :add-label="t('skirmish.squad.new')" :empty-text="t('skirmish.squad.none')">
    <template #summary="{ members }"><SquadSummary :members="members" /></template>
    <template #member="{ member }">
      <div v-if="troublesOf(member.sheet).length > 0" class="row wrap">
        <span v-for="(trouble, index) in troublesOf(member.sheet)" :key="index" class="tag warn">{{
          say(trouble)
        }}</span>
      </div>
    </template>
  </BandScreen>
</template>
