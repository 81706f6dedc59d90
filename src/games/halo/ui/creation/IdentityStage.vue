<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import PlayerField from '@/ui/features/character/PlayerField.vue'
import PortraitButton from '@/ui/features/character/PortraitButton.vue'
import ProsePanel from '@/ui/features/character/ProsePanel.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import TextField from '@/ui/kit/TextField.vue'
import LeadArmField from '@/games/halo/ui/sheet/LeadArmField.vue'
import { t } from '@/ui/kit/i18n'
import { likeness } from '@/games/halo/rules/likeness'
import { useWizard } from './use-wizard'

const { id, character, draft, plan, suggestName, edit, choose } = useWizard()
const suggestedName = computed(() => suggestName(plan.value))
</script>

<template>
  <PanelBox :title="t('halo.section.identity')">
    <div class="person row topmost">
      <div class="picture stack tight">
        <PortraitButton :draft="{ id, likeness: likeness(plan.sheet) }" />
        <button
          v-if="character.portraitId"
          class="link muted small"
          @click="edit(msg('character.removePortrait'), { portraitId: null })"
        >
          {{ t('character.removePortrait') }}
        </button>
        <span v-else class="muted small" aria-hidden="true">{{ t('character.choosePortrait') }}</span>
      </div>
      <div class="stack grow">
        <div class="field">
          <span class="label">{{ t('character.name') }}</span>
          <TextField
            class="title"
            :model-value="character.name"
            :label="t('character.name')"
            :placeholder="suggestedName"
            @update:model-value="edit(msg('character.name'), { name: $event })"
          />
          <span v-if="!character.name && suggestedName" class="muted small">{{
            t('halo.creation.nameHint')
          }}</span>
        </div>
        <PlayerField />
        <LeadArmField
          :model-value="draft.leadArm"
          @update:model-value="choose({ ...draft, leadArm: $event })"
        />
      </div>
    </div>
  </PanelBox>
  <ProsePanel field="story" />
</template>

<style scoped>
.person {
  gap: var(--space-6);
}
.picture {
  --size: 124px;
  width: var(--size);
  text-align: center;
}
</style>
