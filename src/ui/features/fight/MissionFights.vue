<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import FightList from './FightList.vue'
import { useFights } from './fights'

const props = defineProps<{ missionId: string; title?: string }>()
const fights = useFights()
const own = computed(() => fights.all.filter(({ data }) => data.missionId === props.missionId))

onMounted(fights.load)
</script>

<template>
  <PanelBox :title="title ?? t('command.fights')">
    <template #actions>
      <slot />
      <button class="button compact" @click="fights.create(missionId)">
        <Plus />{{ t('fight.prepare') }}
      </button>
    </template>
    <FightList v-if="own.length > 0" :fights="own" />
    <EmptyState v-else :text="t('fight.noneInMission')" />
  </PanelBox>
</template>
