<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import CharacterScope from './CharacterScope.vue'

const props = defineProps<{ id: string; tab?: string }>()

const workspace = useWorkspace()
const campaign = useCampaign()
const router = useRouter()
const exists = computed(() => workspace.data.get('character', props.id)?.campaignId === campaign.id)

watch(exists, (stillThere) => stillThere || router.replace({ name: 'roster' }))
</script>

<template>
  <CharacterScope v-if="exists" :id="id" :key="id">
    <component :is="campaign.ui.sheet" :tab="tab" />
  </CharacterScope>
</template>
