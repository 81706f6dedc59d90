<script setup lang="ts">
import {
  Check,
  ChevronDown,
  Dices,
  Globe,
  LoaderCircle,
  Plus,
  Redo2,
  Search,
  TriangleAlert,
  Undo2,
} from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '@/host'
import type { Label } from '@/core/i18n/message'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { say, sortedBy, t } from '@/ui/kit/i18n'
import { onDemand } from '@/ui/features/workspace/on-demand'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useSafety } from '@/ui/features/vault/safety'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useCommands } from './commands'
import { useLogColumn } from './log-column'
import { keysOf } from '@/ui/kit/shortcuts'

const NewCampaignDialog = onDemand(() => import('@/ui/features/campaign/NewCampaignDialog.vue'))
const STATUS_ICONS = {
  saved: Check,
  saving: LoaderCircle,
  uncopied: TriangleAlert,
  failed: TriangleAlert,
  conflict: TriangleAlert,
}

const commands = useCommands()
const workspace = useWorkspace()
const safety = useSafety()
const campaign = useCampaign()
const logColumn = useLogColumn()
const router = useRouter()

const campaigns = computed((): Action[] => [
  ...sortedBy(campaign.all, ({ data }) => data.name).map(({ id, data }): Action => ({
    label: say(data.name),
    icon: id === campaign.id ? Check : undefined,
    run: () => router.push({ name: 'roster' }).then(() => campaign.open(id)),
  })),
  { label: t('campaign.new'), icon: Plus, run: () => (commands.creatingCampaign = true) },
])

function stepLabel(direction: 'undo' | 'redo', label: Label | null): string {
  return label
    ? t('common.labelled', { label: t(`command.${direction}`), value: label })
    : t(`command.${direction}`)
}
</script>

<template>
  <header class="row">
    <ActionMenu :label="t('campaign.switch')" :actions="campaigns" align="start">
      <button class="campaign label row link" :title="t('campaign.switch')">
        <span class="truncate">{{ say(campaign.current.name) }}</span><ChevronDown />
      </button>
    </ActionMenu>
    <NewCampaignDialog v-if="commands.creatingCampaign" @close="commands.creatingCampaign = false" />
    <span v-if="host.kind === 'browser'" class="tag muted" :title="t('shell.browserDetail')">
      <Globe /><span class="truncate">{{ t('shell.browser') }}</span>
    </span>
    <button class="find row small muted" @click="commands.perform('palette')">
      <Search /><span class="truncate grow">{{ t('command.palette') }}</span
      ><kbd>{{ keysOf('palette') }}</kbd>
    </button>
    <span class="status row small" :class="safety.saveState" data-testid="save-status">
      <component
        :is="icon"
        v-for="(icon, kind) in STATUS_ICONS"
        v-show="kind === safety.saveState"
        :key="kind"
      />{{ t(`save.${safety.saveState}`) }}
    </span>
    <IconButton
      data-repeats
      :icon="Undo2"
      :label="stepLabel('undo', workspace.undoLabel)"
      :disabled="!workspace.undoLabel"
      @click="workspace.undo"
    />
    <IconButton
      data-repeats
      :icon="Redo2"
      :label="stepLabel('redo', workspace.redoLabel)"
      :disabled="!workspace.redoLabel"
      @click="workspace.redo"
    />
    <IconButton
      :icon="Dices"
      :label="t('command.toggleLog')"
      :aria-pressed="logColumn.isShown"
      :disabled="router.currentRoute.value.meta.wide === true"
      @click="logColumn.toggle"
    />
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: var(--space-3);
  height: 42px;
  padding: 0 14px 0 20px;
  border-bottom: 1px solid var(--line);
}
.campaign,
.tag {
  min-width: 0;
  margin-right: 8px;
}
/* It takes only the room that the campaign's name leaves. What does not fit wraps out of sight. */
.find {
  flex: 1 0 34px;
  flex-wrap: wrap;
  align-content: start;
  gap: var(--space-3);
  min-width: 0;
  max-width: 210px;
  height: 28px;
  margin-inline: auto 8px;
  line-height: 26px;
  padding-inline: 8px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--sunken);
}
.find > svg {
  height: 26px;
}
.find > span {
  min-width: 60px;
}
.find:hover {
  border-color: var(--line-strong);
}
kbd {
  font: inherit;
}
.status {
  gap: var(--space-2);
  margin-right: 8px;
  color: var(--muted);
  white-space: nowrap;
}
.uncopied {
  color: var(--warn);
}
.failed,
.conflict {
  color: var(--bad);
}
</style>
