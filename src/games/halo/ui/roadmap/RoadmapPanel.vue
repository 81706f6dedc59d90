<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { msg } from '@/core/i18n/message'
import { withGoals } from '@/games/halo/rules/roadmap/edits'
import { useSheet } from '@/games/halo/ui/use-sheet'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import RoadmapSteps from './RoadmapSteps.vue'
import { useRoadmap } from './use-roadmap'

const { sheet, change } = useSheet()
const { roadmap } = useRoadmap()
</script>

<template>
  <PanelBox :title="t('halo.roadmap.title')">
    <template #actions>
      <IconButton
        v-if="roadmap.stages.length > 0"
        :icon="Trash2"
        :label="t('halo.roadmap.clear')"
        @click="change(msg('halo.roadmap.clear'), withGoals(sheet, []), { offerUndo: true })"
      />
    </template>
    <RoadmapSteps v-if="roadmap.stages.length > 0" />
    <EmptyState v-else :text="t('halo.roadmap.empty')" />
  </PanelBox>
</template>
