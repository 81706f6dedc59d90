<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import { APP_VERSION } from '@/formats/app-version'
import { host } from '@/host'
import { THEMES } from '@/host/host'
import { SOURCE_KINDS } from '@/core/explain/source'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, t, tBuilt } from '@/ui/kit/i18n'
import { useCommands } from '@/ui/shell/commands'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { LANGUAGE_CHOICES, usePreferences } from '@/ui/features/workspace/preferences'

const preferences = usePreferences()
const commands = useCommands()
const campaign = useCampaign()
</script>

<template>
  <div class="page stack">
    <h1 class="title">{{ t('command.settings') }}</h1>
    <p v-if="host.kind === 'browser'" class="notice calm">{{ t('shell.browserDetail') }}</p>
    <div class="columns even">
      <div class="stack">
        <PanelBox :title="t('settings.appearance')">
          <div class="row wrap">
            <span class="grow">{{ t('settings.language') }}</span>
            <SegmentedField
              v-model="preferences.chosen.language"
              :label="t('settings.language')"
              :choices="choicesOf(LANGUAGE_CHOICES, 'language')"
            />
          </div>
          <div class="row wrap">
            <span class="grow">{{ t('settings.theme') }}</span>
            <SegmentedField
              v-model="preferences.chosen.theme"
              :label="t('settings.theme')"
              :choices="choicesOf(THEMES, 'theme')"
            />
          </div>
        </PanelBox>
        <PanelBox :title="t('settings.keyboard')">
          <p class="muted">{{ t('keys.lead') }}</p>
          <div>
            <button class="button" @click="commands.perform('shortcuts')">
              <Keyboard />{{ t('keys.show') }}
            </button>
          </div>
        </PanelBox>
      </div>
      <div class="stack">
        <PanelBox :title="t('settings.sources')">
          <p v-for="kind in SOURCE_KINDS" :key="kind">
            <span class="strong">{{ t(`source.${kind}`) }}</span> — {{ t(`source.${kind}.meaning`) }}
          </p>
        </PanelBox>
        <PanelBox :title="t('settings.about')">
          <p>{{ t('settings.version', { version: APP_VERSION }) }}</p>
          <p class="muted">{{ tBuilt(`game.${campaign.current.game}.credits`) }}</p>
          <p class="muted">{{ t('settings.licences') }}</p>
        </PanelBox>
      </div>
    </div>
  </div>
</template>
