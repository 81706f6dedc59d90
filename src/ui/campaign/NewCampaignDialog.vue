<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { loadGameMessages } from '@/locales/translator'
import { MAX_NAME_LENGTH } from '@/rules/core/text'
import { GAME_IDS } from '@/rules/games'
import AppDialog from '@/ui/components/AppDialog.vue'
import SelectField from '@/ui/components/SelectField.vue'
import { t, tBuilt } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'
import { useCampaigns } from './campaigns'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const campaigns = useCampaigns()
const router = useRouter()

const name = ref('')
const gameId = ref(campaign.game.id)
const sameRules = ref(false)

// A game's title comes with its own messages.
const games = computedAsync(
  () => Promise.all(GAME_IDS.map(loadGameMessages)).then(() => GAME_IDS),
  [campaign.game.id],
)
const sameGame = computed(() => gameId.value === campaign.game.id)

async function create(): Promise<void> {
  const model = sameGame.value && sameRules.value ? campaign.current : undefined
  emit('close')
  // The screen underneath may belong to the campaign that is being left.
  await router.push({ name: 'campaign' })
  await campaigns.create(gameId.value, name.value.trim(), model)
}
</script>

<template>
  <AppDialog
    :title="t('campaign.new')"
    :submit-label="t('campaign.create')"
    @submit="create"
    @close="emit('close')"
  >
    <label class="field">
      <span class="label">{{ t('campaign.name') }}</span>
      <input v-model="name" class="input" :maxlength="MAX_NAME_LENGTH" required pattern=".*\S.*" autofocus />
    </label>
    <label class="field">
      <span class="label">{{ t('campaign.game') }}</span>
      <SelectField
        v-model="gameId"
        :label="t('campaign.game')"
        :choices="games.map((value) => ({ value, text: tBuilt(`${value}.title`) }))"
      />
    </label>
    <label v-if="sameGame" class="check">
      <input v-model="sameRules" type="checkbox" />{{
        t('campaign.sameRules', { name: campaign.current.name })
      }}
    </label>
  </AppDialog>
</template>
