<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { applyChanges, compareCharacters, unmetByChanges, type Change } from '@/core/character/changes'
import { msg } from '@/core/i18n/message'
import type { Character } from '@/core/character/character'
import { revived } from '@/storage/bin'
import { readTimeline, type PastVersion } from '@/storage/timelines'
import { useCharacter } from '@/ui/features/character/context'
import AppDialog from '@/ui/kit/AppDialog.vue'
import ChangeList from '@/ui/features/workspace/ChangeList.vue'
import UnmetChanges from '@/ui/features/workspace/UnmetChanges.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, dateTime, nameOf, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { restoredOn, VERSION_DATE, versionTitle } from '@/ui/features/workspace/version-title'
import VersionList from '@/ui/features/workspace/VersionList.vue'

const VIEWS = ['made', 'restoring'] as const

const emit = defineEmits<{ close: [] }>()

const { id, character, edit } = useCharacter()
const { data } = useWorkspace()
const campaign = useCampaign()

const versions = shallowRef<PastVersion<Character>[]>()
const chosen = ref(0)
const view = ref<(typeof VIEWS)[number]>('made')
const ticked = ref<string[]>([])
const overruled = ref(false)

const version = computed(() => versions.value?.[chosen.value])
const isFirst = computed(() => chosen.value + 1 === versions.value?.length)

function compare(before: Character, after: Character): Change[] {
  const named = (key: string): { name: string } | undefined =>
    campaign.current.squads.find((it) => it.id === key)
  return compareCharacters(
    campaign.game,
    before,
    after,
    (key) => (named(key) ?? data.get('campaign', key))?.name,
  )
}

const made = computed(() => {
  const [after, before] = [version.value?.data, versions.value?.[chosen.value + 1]?.data]
  return before && after ? compare(before, after) : null
})

// The character stays in its campaign: the one that it was in then may be gone.
const restoring = computed(() => {
  const past = version.value?.data
  return past ? compare(character.value, { ...past, campaignId: character.value.campaignId }) : []
})
const taken = computed(() => restoring.value.filter((change) => ticked.value.includes(change.id)))
const isPartial = computed(() => taken.value.length < restoring.value.length)
const unmet = computed(() => unmetByChanges(campaign.game, character.value, taken.value))
const canRestore = computed(() => taken.value.length > 0 && (unmet.value.length === 0 || overruled.value))

watch(taken, () => (overruled.value = false))
watch([restoring, view], () => (ticked.value = restoring.value.map((change) => change.id)))
watch(
  character,
  async (_now, _before, onStale) => {
    let stale = false
    onStale(() => (stale = true))
    await data.flush()
    const read = await readTimeline(data.repository, 'character', id)
    if (stale) return
    versions.value = read
    chosen.value = 0
  },
  { immediate: true },
)

async function restore(): Promise<void> {
  if (!version.value || !canRestore.value) return
  const date = restoredOn(version.value)
  const label = msg(isPartial.value ? 'history.restoredSome' : 'history.restored', { date })
  const restored = applyChanges(character.value, taken.value)
  edit(label, restored, { put: await revived(data, [restored.portraitId]), offerUndo: true })
  emit('close')
}
</script>

<template>
  <AppDialog
    v-if="versions"
    :title="t('history.of', { name: nameOf(character) })"
    :width="version ? 920 : 460"
    @close="emit('close')"
  >
    <div v-if="version" class="panes">
      <VersionList v-model="chosen" :versions="versions" />
      <div class="detail upright">
        <div>
          <h3 class="strong">{{ versionTitle(version, isFirst) }}</h3>
          <p class="muted small">{{ dateTime(version.at, VERSION_DATE) }}</p>
        </div>
        <SegmentedField
          v-model="view"
          class="views"
          :label="t('history.view')"
          :choices="choicesOf(VIEWS, 'history.view')"
        />
        <section :key="chosen" class="changes scrolls" tabindex="0" :aria-label="t(`history.view.${view}`)">
          <p v-if="version.problem" class="notice danger">
            {{ t('history.unreadable', { reason: version.problem }) }}
          </p>
          <EmptyState
            v-else-if="(view === 'made' ? made : restoring)?.length === 0"
            :text="t('history.same')"
          />
          <ChangeList v-else-if="view === 'restoring'" v-model:ticked="ticked" :changes="restoring" />
          <ChangeList v-else-if="made" :changes="made" />
          <EmptyState v-else :text="t(isFirst ? 'history.firstDetail' : 'history.previousUnreadable')" />
        </section>
        <UnmetChanges v-model="overruled" :unmet="unmet" />
      </div>
    </div>
    <EmptyState v-else :text="t('history.none')" />
    <template v-if="version" #footer>
      <span class="muted small grow">{{ t('history.keepsLater') }}</span>
      <button type="button" class="button primary" :disabled="!canRestore" @click="restore">
        {{ isPartial ? t('history.restoreSome', { count: taken.length }) : t('history.restore') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-5);
  height: clamp(220px, 86vh - 130px, 520px);
}
.detail {
  padding-left: 16px;
  border-left: 1px solid var(--line);
}
.views {
  align-self: start;
}
.changes {
  flex: 1;
  padding-inline: 3px 6px;
}
</style>
