<script setup lang="ts">
import { X } from '@lucide/vue'
import { onUnmounted, shallowRef, useTemplateRef, watch } from 'vue'
import { msg } from '@/core/i18n/message'
import { labelOf } from '@/storage/recovery/findings'
import { listSetAside, planSwap, type SetAside } from '@/storage/set-aside'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dateTime, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'

const SHOWN = 50

const workspace = useWorkspace()
const campaign = useCampaign()
const versions = shallowRef<SetAside[]>([])
const list = useTemplateRef('list')
let isBusy = false
let lastListing = 0

watch(
  () => workspace.status.kind,
  async (kind) => {
    const listing = ++lastListing
    const listed = kind === 'saved' && (await listSetAside(workspace.data.repository))
    if (!listed || listing !== lastListing) return
    versions.value = listed
    isBusy = false
  },
  { immediate: true },
)
onUnmounted(() => lastListing++)

const when = ({ updatedAt }: SetAside): string =>
  dateTime(updatedAt, { dateStyle: 'medium', timeStyle: 'short' })
const described = (version: SetAside): Record<string, string> => ({
  name: say(labelOf(version)),
  date: when(version),
})

/** A second click would land on the row that takes this one's place. */
async function once(event: MouseEvent, action: () => Promise<void>): Promise<void> {
  if (isBusy || event.detail > 1) return
  isBusy = true
  await action().catch((error: unknown) => ((isBusy = false), Promise.reject(error)))
  list.value?.focus()
}

async function use(version: SetAside): Promise<void> {
  const [plan] = await Promise.all([planSwap(workspace.data, version.id), campaign.ready()])
  workspace.commitWithUndoOffer({ label: msg('aside.used', described(version)), ...plan })
}

async function dismiss(version: SetAside): Promise<void> {
  await workspace.data.load([version.id])
  workspace.commitWithUndoOffer({ label: msg('aside.dismissed', described(version)), remove: [version.id] })
}
</script>

<template>
  <PanelBox v-if="versions.length > 0" :title="t('aside.title')">
    <p class="muted small">{{ t('aside.detail') }}</p>
    <ul ref="list" class="lines" tabindex="-1">
      <li v-for="version in versions.slice(0, SHOWN)" :key="version.id" class="row">
        <div class="grow">
          <p class="strong truncate">{{ say(labelOf(version)) }}</p>
          <time class="muted small" :datetime="version.updatedAt">{{ when(version) }}</time>
          <span v-if="version.nameNow" class="muted small">
            · {{ t('aside.nameNow', { name: version.nameNow }) }}</span
          >
        </div>
        <span v-if="version.isDamaged" class="tag warn">{{ t('aside.damaged') }}</span>
        <button
          v-else
          class="button compact"
          :aria-label="t('aside.useOf', described(version))"
          @click="once($event, () => use(version))"
        >
          {{ t('aside.use') }}
        </button>
        <IconButton
          :icon="X"
          :label="t('aside.dismissOf', described(version))"
          @click="once($event, () => dismiss(version))"
        />
      </li>
      <li v-if="versions.length > SHOWN" class="muted">
        {{ t('explain.more', { count: versions.length - SHOWN }) }}
      </li>
    </ul>
  </PanelBox>
</template>

<style scoped>
ul {
  outline: none;
}
</style>
