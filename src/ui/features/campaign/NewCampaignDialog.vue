<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import CheckField from '@/ui/kit/CheckField.vue'
import GameChoice from './GameChoice.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const campaigns = useCampaigns()
const router = useRouter()

const name = ref('')
const gameId = ref(campaign.game.id)
const sameRules = ref(false)

const sameGame = computed(() => gameId.value === campaign.game.id)

async function create(): Promise<void> {
  const model = sameGame.value && sameRules.value ? campaign.current : undefined
  emit('close')
  // The screen underneath may belong to the campaign that is being left.
  await router.push({ name: sameGame.value ? 'campaign' : 'roster' })
  await campaigns.create(gameId.value, name.value.trim(), model)
}
</script>

<template>
  <AppDialog
    :title="t('campaign.new')"
    :width="640"
    :submit-label="t('campaign.create')"
    @submit="create"
    @close="emit('close')"
  >
    <label class="field">
      <span class="label">{{ t('campaign.name') }}</span>
      <input v-model="name" class="input" :maxlength="MAX_NAME_LENGTH" required pattern=".*\S.*" autofocus />
    </label>
    <div class="field">
      <span class="label">{{ t('campaign.game') }}</span>
      <GameChoice v-model="gameId" />
    </div>
    <CheckField
      v-if="sameGame"
      v-model="sameRules"
      :label="t('campaign.sameRules', { name: campaign.current.name })"
    />
  </AppDialog>
</template>
