<script setup lang="ts">
import { Send } from '@lucide/vue'
import { computed } from 'vue'
import { THEMES } from '@/host/host'
import { useCharacter } from '@/ui/features/character/context'
import ProsePanel from '@/ui/features/character/ProsePanel.vue'
import { LANGUAGE_CHOICES, usePreferences } from '@/ui/features/workspace/preferences'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { choicesOf, dateTime, t } from '@/ui/kit/i18n'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import type { PocketPage } from './page'

const props = defineProps<{ page: PocketPage }>()

const workspace = useWorkspace()
const preferences = usePreferences()
const { character } = useCharacter()
const portrait = computed(() => workspace.data.get('portrait', character.value.portraitId))
const send = (): Promise<void> => props.page.send([...workspace.data.view.records.values()])
</script>

<template>
  <button class="button primary" @click="send"><Send />{{ t('pocket.send') }}</button>
  <p class="muted small">
    {{ t('pocket.sendDetail') }}
    {{ t('pocket.exported', { date: dateTime(page.exportedAt, { dateStyle: 'long' }) }) }}
    <template v-if="page.hasStorage && workspace.status.kind !== 'failed'">{{ t('pocket.kept') }}</template>
  </p>
  <ProsePanel field="notes" />
  <PanelBox v-if="character.story || portrait" :title="t('character.story')">
    <img v-if="portrait" alt="" :src="`data:${portrait.mime};base64,${portrait.base64}`" />
    <p class="prose">{{ character.story }}</p>
  </PanelBox>
  <div class="figures">
    <div class="field">
      <span class="label">{{ t('settings.language') }}</span>
      <SelectField
        v-model="preferences.chosen.language"
        :label="t('settings.language')"
        :choices="choicesOf(LANGUAGE_CHOICES, 'language')"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('settings.theme') }}</span>
      <SelectField
        v-model="preferences.chosen.theme"
        :label="t('settings.theme')"
        :choices="choicesOf(THEMES, 'theme')"
      />
    </div>
  </div>
</template>

<style scoped>
img {
  max-width: 100%;
  max-height: 240px;
  justify-self: center;
}
</style>
