<script setup lang="ts">
import { computed } from 'vue'
import type { Side } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { handedOver, sidesPlayed } from '@/echo/rules/sides'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { useFight } from '@/ui/features/fight/context'
import { say, t } from '@/ui/kit/i18n'
import EchoSettings from './play/EchoSettings.vue'
import { useDecks } from './decks'
import { geometryOf } from '@/core/map/placement'
import { useCampaign } from '@/ui/features/workspace/campaign'

const emit = defineEmits<{ close: [] }>()

const { fight, edit } = useFight()
const decks = useDecks()
const campaign = useCampaign()
const played = computed(() => sidesPlayed(fight.value))

function toggle({ id, name }: Side): void {
  const label = msg('history.edit', { what: msg('command.echo'), name })
  edit(label, handedOver(fight.value, id, !played.value.includes(id), HOUSE_DECKS[0]))
}
</script>

<template>
  <AppDialog
    :title="t('echo.settings')"
    :submit-label="t('common.done')"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <p class="muted">{{ t('echo.settings.intro') }}</p>
    <div class="field" role="group" :aria-label="t('echo.settings.sides')">
      <span class="label">{{ t('echo.settings.sides') }}</span>
      <label v-for="(side, place) in fight.sides" :key="side.id" class="check">
        <input
          type="checkbox"
          :autofocus="place === fight.sides.length - 1"
          :checked="played.includes(side.id)"
          @change="toggle(side)"
        />
        {{ say(side.name) }}
      </label>
    </div>
    <EchoSettings
      v-if="fight.echo && played.length > 0"
      :map-unit="geometryOf(fight) ? campaign.game.maps?.unit : undefined"
      :echo="decks.current(fight.echo)"
      @change="(label, echo) => edit(label, { ...fight, echo })"
    />
  </AppDialog>
</template>
