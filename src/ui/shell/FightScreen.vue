<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import EchoButton from '@/echo/ui/EchoButton.vue'
import FightFrame from '@/ui/features/fight/FightFrame.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const props = defineProps<{ id: string }>()

const workspace = useWorkspace()
const campaign = useCampaign()
const router = useRouter()
const exists = computed(() => workspace.data.get('fight', props.id)?.campaignId === campaign.id)

watch(exists, (stillThere) => stillThere || router.replace({ name: 'fights' }))
</script>

<template>
  <FightFrame v-if="exists" :id="id" :key="id"><EchoButton /></FightFrame>
</template>
