<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { reasonOf } from '@/formats/problems'
import { msg, type Message } from '@/core/i18n/message'
import { fold, matcher } from '@/core/i18n/text'
import { isGame } from '@/core/game/registry'
import { inUse, STANDINGS, type BackupPreview } from '@/storage/backup-preview'
import {
  planRestore,
  restoreInPages,
  selectCharacters,
  selectEverything,
  type Selection,
} from '@/storage/restore'
import { awaited } from '@/ui/kit/awaited'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { loadGameUi } from '@/ui/features/workspace/games'
import { dateTime, nameOf, say, sortedBy, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useSafety } from './safety'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import BackupContents from './BackupContents.vue'

const ROWS_SHOWN = 200
const TONES = { missing: 'warn', different: 'warn', same: 'muted' }

const props = defineProps<{ backup: BackupPreview }>()
const emit = defineEmits<{ close: [] }>()

const workspace = useWorkspace()
const campaign = useCampaign()
const safety = useSafety()
const router = useRouter()
const everything = ref(true)
const picked = ref<string[]>([])
const query = ref('')
const busy = ref(false)
const progress = ref<number | null>(null)
/** Why today's data could not be backed up first. Restoring again goes ahead without. */
const unprotected = shallowRef<Message | null>(null)

const { repository } = workspace.data
const characters = sortedBy(inUse(props.backup, 'character'), ({ name }) => name)
  .sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing))
  .map(({ id, name, standing, needs }) => ({
    ...{ id, standing, name: nameOf({ name: say(name) }) },
    home: props.backup.rows.get(needs.find(({ type }) => type === 'campaign')?.id ?? ''),
  }))
const whole = selectEverything(repository, props.backup)
const wholeNow = awaited(() => whole)
/** Characters here that the backup does not have. */
const newer = awaited(async () => {
  const going = new Set((await whole).remove)
  return (await repository.idsOf('character')).filter((id) => going.has(id)).length
}, 0)
const selected = computed(() =>
  everything.value ? wholeNow.value : selectCharacters(props.backup, picked.value),
)

const date = computed(() => dateTime(props.backup.createdAt, { dateStyle: 'long', timeStyle: 'short' }))
const found = computed(() => characters.filter(({ name }) => matcher(query.value)(fold(name))))
const submitLabel = computed(() => {
  if (busy.value) return t('recovery.working')
  if (!everything.value && picked.value.length === 0) return undefined
  if (unprotected.value) return t('restore.anyway')
  return everything.value ? t('restore.all') : t('restore.some', { count: picked.value.length })
})

async function backUpFirst(): Promise<boolean> {
  if (unprotected.value) return true
  try {
    await safety.backUp('restore')
  } catch (error) {
    unprotected.value = reasonOf(error)
  }
  return !unprotected.value
}

async function carryOut(selection: Selection): Promise<void> {
  const label = msg('restore.done', { date: date.value })
  const homes = characters.flatMap(({ id, home }) =>
    home && (everything.value || picked.value.includes(id)) ? home.id : [],
  )
  const home = homes.includes(campaign.id) ? campaign.id : homes[0]
  await Promise.all(inUse(props.backup, 'campaign').map(({ game }) => isGame(game) && loadGameUi(game)))
  await router.push({ name: 'roster' })
  if (selection.isLarge) {
    const onPage = (share: number): Promise<unknown> => ((progress.value = share), safety.drain())
    await restoreInPages(repository, props.backup, selection, {
      label,
      isUnprotected: !!unprotected.value,
      onPage,
    })
    if (home) usePreferences().chosen.campaignId = home
    return void setTimeout(() => location.reload())
  }
  workspace.commitWithUndoOffer({ label, ...(await planRestore(workspace.data, props.backup, selection)) })
  if (home) await campaign.open(home)
  emit('close')
}

async function restore(): Promise<void> {
  const selection = everything.value ? await whole : selectCharacters(props.backup, picked.value)
  if (await backUpFirst()) await carryOut(selection)
}

async function submit(): Promise<void> {
  if (busy.value) return
  busy.value = true
  await restore().finally(() => (busy.value = false))
}
</script>

<template>
  <AppDialog
    :title="t('restore.title', { date })"
    :width="640"
    :submit-label="submitLabel"
    @submit="submit"
    @close="busy || emit('close')"
  >
    <BackupContents :records="inUse(backup)" :problems="backup.problems" />
    <div class="row wrap">
      <SegmentedField
        v-model="everything"
        :label="t('restore.what')"
        :choices="[
          { value: true, text: t('restore.everything') },
          { value: false, text: t('restore.pick') },
        ]"
      />
      <SearchField v-model="query" :label="t('roster.search')" />
    </div>
    <ul class="characters lines scrolls" tabindex="0" :aria-label="t('backups.count.character')">
      <li v-for="row in found.slice(0, ROWS_SHOWN)" :key="row.id" class="row">
        <label class="check grow">
          <input v-if="!everything" v-model="picked" type="checkbox" :value="row.id" />
          <span class="truncate">{{ row.name }}</span>
        </label>
        <span class="campaign muted small truncate">{{ say(row.home?.name ?? '') }}</span>
        <span class="tag" :class="TONES[row.standing]">{{ t(`restore.standing.${row.standing}`) }}</span>
      </li>
      <li v-if="found.length > ROWS_SHOWN" class="muted">
        {{ t('explain.more', { count: found.length - ROWS_SHOWN }) }}
      </li>
      <li v-if="found.length === 0 && query" class="muted">{{ t('restore.noMatch') }}</li>
    </ul>
    <p v-if="everything && newer > 0" class="notice">{{ t('restore.toBin', { count: newer }) }}</p>
    <p v-if="unprotected" class="notice danger" role="alert">
      {{ t('restore.unprotected', { reason: unprotected }) }}
    </p>
    <p class="muted small">{{ t(selected?.isLarge ? 'restore.large' : 'restore.safe') }}</p>
    <progress v-if="progress !== null" :value="progress" :aria-label="t('recovery.working')" />
    <template v-if="!submitLabel" #footer>
      <button type="button" class="button primary" disabled>{{ t('restore.tickSome') }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.characters {
  max-height: 34vh;
  padding-right: 6px;
}
progress {
  width: 100%;
}
.campaign {
  max-width: 35%;
}
.tag {
  flex: none;
  justify-content: center;
  min-width: 76px;
}
</style>
