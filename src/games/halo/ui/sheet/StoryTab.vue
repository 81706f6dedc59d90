<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { msg } from '@/core/i18n/message'
import { setLeadArm } from '@/games/halo/rules/build'
import CastingPanel from '@/ui/features/character/CastingPanel.vue'
import PeoplePanels from '@/ui/features/character/PeoplePanels.vue'
import SheetAppearances from '@/ui/features/character/SheetAppearances.vue'
import PlayerField from '@/ui/features/character/PlayerField.vue'
import PortraitButton from '@/ui/features/character/PortraitButton.vue'
import ProsePanel from '@/ui/features/character/ProsePanel.vue'
import RemovePortrait from '@/ui/features/character/RemovePortrait.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import CopyName from './CopyName.vue'
import { useDialogs } from './dialogs'
import LeadArmField from './LeadArmField.vue'
import { identityKindsOf, isVehicle } from '@/games/halo/rules/machines'

const { sheet, change } = useSheet()
const dialogs = useDialogs()
</script>

<template>
  <div class="columns">
    <div class="stack">
      <ProsePanel field="story" />
      <ProsePanel field="notes" />
      <ProsePanel field="gmNotes" />
      <SheetAppearances />
    </div>
    <div class="stack">
      <PeoplePanels v-if="!isVehicle(sheet)" /><CastingPanel />
      <PanelBox :title="t('halo.section.identity')">
        <div class="person row topmost">
          <PortraitButton />
          <div class="stack tight grow">
            <PlayerField />
            <LeadArmField
              v-if="!isVehicle(sheet)"
              :model-value="sheet.build.leadArm"
              @update:model-value="change(msg('halo.leadArm'), setLeadArm(sheet, $event))"
            />
          </div>
        </div>
        <RemovePortrait />
        <ul class="lines">
          <li v-for="kind in identityKindsOf(sheet)" :key="kind" class="row">
            <div class="grow">
              <p class="label">{{ t(`halo.kind.${kind}`) }}</p>
              <template v-if="sheet.build[kind]">
                <CopyName :copy-key="kind" :entry="sheet.build[kind].entry" />
                <p class="muted small">{{ say(sheet.build[kind].entry.description) }}</p>
              </template>
              <p v-else class="muted">—</p>
            </div>
            <IconButton
              :icon="ArrowLeftRight"
              :label="t('common.labelled', { label: t('common.choose'), value: t(`halo.kind.${kind}`) })"
              @click="dialogs.picking = { title: t(`halo.kind.${kind}`), kinds: [kind] }"
            />
          </li>
        </ul>
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
.person {
  --size: 96px;
  gap: var(--space-5);
}
</style>
